import { mkdirSync, writeFileSync } from 'node:fs';
import { ensureBuilt } from '../../scripts/setup/build.mjs';
import { inProject } from '../../scripts/setup/project.mjs';
import { DEAL_ENV } from './deals';
import { CLOCK_ENV } from './now';
import { OWNER_ENV } from './owner';
import { startSite } from './site';

/** Starts the server that the specs share, unless E2E_BASE_URL names one that is running. */
export default async function globalSetup() {
  if (process.env.E2E_BASE_URL) return undefined;

  await ensureBuilt();
  const site = await startSite({ env: { ...OWNER_ENV, ...CLOCK_ENV, ...DEAL_ENV } });
  process.env.E2E_BASE_URL = site.url;

  return async () => {
    await site.stop();
    mkdirSync(inProject('test-results'), { recursive: true });
    writeFileSync(inProject('test-results/server.log'), site.log);
  };
}
