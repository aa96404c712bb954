import { rmSync } from 'node:fs';
import { delimiter } from 'node:path';
import { installAndBuild } from '../../scripts/setup/build.mjs';
import { node, runStep } from '../../scripts/setup/commands.mjs';
import { copyProject } from '../../scripts/setup/copy-project.mjs';
import { launch } from '../../scripts/setup/launch.mjs';
import { inProject } from '../../scripts/setup/project.mjs';
import { ensurePrograms } from '../programs/debian.mjs';
import { runBrowserTests } from './playwright.mjs';

/** Builds in a copy, which leaves `.next` alone and reuses the content that the usual build has bundled. */
async function buildAsVercelDoes() {
  const copy = inProject('test-results/vercel');
  copyProject(copy);
  await runStep('Building as Vercel does', node('node_modules/next/dist/bin/next', 'build'), {
    cwd: copy,
    env: {
      VERCEL: '1',
      NEXT_ADAPTER_PATH: inProject('e2e/hosts/vercel-adapter.mjs'),
      VARANDA_CONTENT_BUNDLED: '1',
    },
  });
  rmSync(copy, { recursive: true });
}

launch(async () => {
  // Debian puts nginx in a folder that only root has on its PATH.
  process.env.PATH += `${delimiter}/usr/sbin`;
  await ensurePrograms({ nginx: 'nginx-light' });
  await installAndBuild();
  await runBrowserTests('hosts');
  await buildAsVercelDoes();
});
