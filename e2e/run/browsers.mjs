import { installAndBuild } from '../../scripts/setup/build.mjs';
import { node, runStep } from '../../scripts/setup/commands.mjs';
import { launch } from '../../scripts/setup/launch.mjs';
import { ensurePrograms } from '../programs/debian.mjs';

launch(async () => {
  await ensurePrograms({
    WebKitWebDriver: 'webkit2gtk-driver',
    'xvfb-run': 'xvfb',
    xauth: 'xauth',
    w3m: 'w3m',
    tmux: 'tmux',
  });
  await installAndBuild();
  await runStep(
    'Playing in WebKit and w3m',
    node('--import', 'tsx', '--test-reporter=spec', 'e2e/browsers/suite.ts'),
  );
});
