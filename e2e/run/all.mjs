import { node, npm, runStep } from '../../scripts/setup/commands.mjs';
import { ensureInstalled } from '../../scripts/setup/install.mjs';
import { launch } from '../../scripts/setup/launch.mjs';
import { VITEST_CLI } from '../programs/test-runners.mjs';
import { runBrowserTests } from './playwright.mjs';

launch(async () => {
  // Each tool picks its own mode; an inherited one would change what the tests run.
  Reflect.deleteProperty(process.env, 'NODE_ENV');
  await ensureInstalled();
  await runStep('Linting', npm('run', 'lint'));
  await runStep('Checking types', npm('run', 'typecheck'));
  await runStep('Running the unit tests', node(VITEST_CLI, 'run', '--project=!redis'));
  await runBrowserTests('site');
});
