import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inProject } from '../../scripts/setup/project.mjs';
import { DEAL_ENV } from '../support/deals';
import { startSite } from '../support/site';
import { JOURNEYS } from './journeys';
import { Player } from './player';
import { startW3m } from './w3m';
import { startWebKit } from './webkit';

const CAPTURES = inProject('test-results/browsers');
mkdirSync(CAPTURES, { recursive: true });

for (const [name, startBrowser] of Object.entries({ webkit: startWebKit, w3m: startW3m })) {
  test(name, async (context) => {
    const site = await startSite({ env: DEAL_ENV });
    try {
      const browser = await startBrowser();
      context.after(() => browser.close());
      const player = new Player(browser, site.url, join(CAPTURES, name));
      for (const [title, journey] of Object.entries(JOURNEYS))
        await context.test(title, () => journey(player));
    } finally {
      await site.stop();
    }
  });
}
