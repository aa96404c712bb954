import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { runStep } from './commands.mjs';
import { isAtLeast, SetupError } from './launch.mjs';

/**
 * This Node if it is new enough, or else the one that `ensureNode` puts in `folder`.
 * @type {(oldest: string, folder: string) => string}
 */
export const nodeFrom = (oldest, folder) =>
  isAtLeast(process.versions.node, oldest) ? process.execPath : `${folder}/bin/node`;

/**
 * Fetches the latest release of `oldest`'s major version, if this Node is older.
 * @param {string} oldest
 * @param {string} folder
 */
export async function ensureNode(oldest, folder) {
  if (existsSync(nodeFrom(oldest, folder))) return;
  if (spawnSync('micromamba', ['--version']).error)
    throw new SetupError(`This needs Node ${oldest} or later. Use one, or install micromamba to fetch it.`);
  const major = Number.parseInt(oldest, 10);
  const args = ['create', '--yes', '--quiet', '--prefix', folder, '--channel', 'conda-forge'];
  await runStep(`Installing Node ${major}`, {
    file: 'micromamba',
    args: [...args, `nodejs>=${oldest},<${major + 1}`],
  });
}
