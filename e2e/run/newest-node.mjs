// Vercel reads `engines` as the newest Node that it offers.
import { delimiter, dirname } from 'node:path';
import { installAndBuild } from '../../scripts/setup/build.mjs';
import { runStep } from '../../scripts/setup/commands.mjs';
import { launch } from '../../scripts/setup/launch.mjs';
import { ensureNode, nodeFrom } from '../../scripts/setup/other-node.mjs';
import { inProject } from '../../scripts/setup/project.mjs';
import { ensureChromium } from '../programs/chromium.mjs';
import { thisMachine } from '../programs/chromium-machine.mjs';
import { PLAYWRIGHT_CLI, VITEST_CLI } from '../programs/test-runners.mjs';

const NEWEST = '26.0';
const FOLDER = inProject('edge/.node-newest');

launch(async () => {
  await installAndBuild();
  await ensureNode(NEWEST, FOLDER);
  const file = nodeFrom(NEWEST, FOLDER);
  const env = {
    PATH: `${dirname(file)}${delimiter}${process.env.PATH}`,
    CHROMIUM_PATH: await ensureChromium(await thisMachine()),
  };
  for (const [title, ...args] of [
    ['the unit tests', VITEST_CLI, 'run', '--project=!redis'],
    ['a journey', PLAYWRIGHT_CLI, 'test', 'e2e/sharing.spec.ts', '--grep', 'a stranger opens'],
  ])
    await runStep(`Running ${title} on Node ${NEWEST} or later`, { file, args }, { env });
});
