import { copyFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from '../setup/commands.mjs';
import { copyProject, linkTree } from '../setup/copy-project.mjs';
import { ensureInstalled } from '../setup/install.mjs';
import { SetupError } from '../setup/launch.mjs';
import { inProject } from '../setup/project.mjs';
import { EDGE_ENV, EDGE_NODE, ensureEdgeTools } from './tools.mjs';

const SITE = inProject('edge/site');
const BUNDLE = inProject('edge/dist');
const MIB = 1024 * 1024;
/** On every plan, before compression. */
const SIZE_LIMIT = 64 * MIB;

/** @type {(title: string, tool: string, ...args: string[]) => Promise<void>} */
const runTool = (title, tool, ...args) =>
  runStep(
    title,
    { file: EDGE_NODE, args: [inProject(`edge/node_modules/${tool}`), ...args] },
    { cwd: SITE, env: { ...EDGE_ENV, VARANDA_EDGE: '1' } },
  );

/**
 * The adapter's worker answers 500 on the site's own Next, so the copy gets the one in edge/package.json,
 * with the packages that Next needs at exact versions. See "Cloudflare" in docs/running/deployment.md.
 */
function usePinnedNext() {
  for (const name of ['next', '@next', '@swc/helpers', 'styled-jsx']) {
    const installed = join(SITE, 'node_modules', name);
    rmSync(installed, { recursive: true, force: true });
    linkTree(inProject(`edge/node_modules/${name}`), installed);
  }
}

function checkSize() {
  const modules = readdirSync(BUNDLE).filter((name) => !/\.(map|md)$/.test(name));
  const size = modules.reduce((sum, name) => sum + statSync(join(BUNDLE, name)).size, 0);
  console.log(`\nThe worker is ${(size / MIB).toFixed(1)} MiB.`);
  if (size >= SIZE_LIMIT) throw new SetupError("That is over Cloudflare's limit of 64 MiB.");
}

/** Builds in a copy, because the adapter would overwrite `.next` and bake `.env.local` into the worker. */
export async function buildWorker() {
  await ensureInstalled();
  await ensureEdgeTools();
  copyProject(SITE);
  usePinnedNext();
  rmSync(BUNDLE, { recursive: true, force: true });
  for (const name of ['wrangler.json', 'open-next.config.ts', 'worker.mjs'])
    copyFileSync(inProject(`edge/${name}`), join(SITE, name));
  await runTool('Building the worker', '@opennextjs/cloudflare/dist/cli/index.js', 'build');
  writeFileSync(
    join(SITE, '.open-next/assets/_headers'),
    ['/_next/static/*', '/estilo/*', '/*.woff2']
      .map((path) => `${path}\n  Cache-Control: public, max-age=31536000, immutable\n`)
      .join(''),
  );
  await runTool('Bundling the worker', 'wrangler/bin/wrangler.js', 'deploy', '--dry-run', '--outdir', BUNDLE);
  checkSize();
}
