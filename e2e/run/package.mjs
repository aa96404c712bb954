import { node, runStep } from '../../scripts/setup/commands.mjs';
import { ensureInstalled } from '../../scripts/setup/install.mjs';
import { launch } from '../../scripts/setup/launch.mjs';

launch(async () => {
  await ensureInstalled();
  await runStep('Bundling the puzzles', node('--import', 'tsx', 'scripts/content/bundle.ts'));
  await runStep(
    'Checking the package',
    node('--import', 'tsx', '--test-reporter=spec', 'e2e/package/installs.ts'),
  );
});
