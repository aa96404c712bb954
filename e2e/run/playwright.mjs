import { node, runStep } from '../../scripts/setup/commands.mjs';
import { ensureChromium } from '../programs/chromium.mjs';
import { thisMachine } from '../programs/chromium-machine.mjs';
import { PLAYWRIGHT_CLI } from '../programs/test-runners.mjs';

/**
 * Runs one of the suites that `playwright.config.ts` defines. Arguments after `--` go to Playwright.
 * @param {'site' | 'walks' | 'kv' | 'hosts' | 'edge'} suite
 */
export async function runBrowserTests(suite) {
  const chromium = await ensureChromium(await thisMachine());
  await runStep(
    `Running the ${suite} browser tests`,
    node(PLAYWRIGHT_CLI, 'test', ...process.argv.slice(2)),
    {
      env: { CHROMIUM_PATH: chromium, E2E_SUITE: suite },
    },
  );
}
