import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashBuildInputs } from './build-inputs.mjs';
import { node, runStep } from './commands.mjs';
import { ensureInstalled } from './install.mjs';
import { NEXT_CLI, PROJECT_ROOT } from './project.mjs';
import { precompress } from './static-files.mjs';

/**
 * Builds unless the last build finished and was made from the same inputs.
 * @param {string} root
 * @param {() => Promise<void>} build
 */
export async function buildIfStale(root, build) {
  const stamp = join(root, '.next/inputs.sha256');
  // Hashed before the build, so that a file edited meanwhile leaves it stale.
  const inputs = hashBuildInputs(root);
  const isFinished = existsSync(stamp) && existsSync(join(root, '.next/BUILD_ID'));
  if (isFinished && readFileSync(stamp, 'utf8') === inputs) return;

  rmSync(stamp, { force: true });
  await build();
  writeFileSync(stamp, inputs);
}

export function ensureBuilt() {
  return buildIfStale(PROJECT_ROOT, async () => {
    await runStep('Building the site', node(NEXT_CLI, 'build'), {
      env: { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
    });
    precompress(PROJECT_ROOT);
  });
}

export async function installAndBuild() {
  await ensureInstalled();
  await ensureBuilt();
}
