import { node, runStep } from '../../scripts/setup/commands.mjs';
import { ensureInstalled } from '../../scripts/setup/install.mjs';
import { launch } from '../../scripts/setup/launch.mjs';
import { VITEST_CLI } from '../programs/test-runners.mjs';
import { runBrowserTests } from './playwright.mjs';

launch(async () => {
  await ensureInstalled();
  await runStep('Running the store contract on Redis', node(VITEST_CLI, 'run', '--project=redis'));
  await runBrowserTests('kv');
});
