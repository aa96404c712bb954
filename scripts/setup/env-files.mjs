// A checkout's `.env` files, for `npm start` and for export and import. The package reads none.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { kvVariables } from '../../lib/store/environment.mjs';
import { SetupError } from './launch.mjs';

/** @param {string} folder */
const hasStore = (folder) => existsSync(join(folder, 'varanda.db'));

/**
 * Adds the files' settings to the environment, as Next would. A setting that is already there wins.
 * @param {string} root the checkout, from which a relative DATA_DIR in a file starts
 * @param {string} defaultDataDir
 * @param {string[]} args the command's arguments, in which --data-dir wins over the files
 */
export function loadEnvFiles(root, defaultDataDir, args) {
  const inherited = process.env.DATA_DIR;
  // Required here, because the launcher loads this file before the packages are installed.
  /** @type {typeof import('@next/env')} */
  const nextEnv = createRequire(import.meta.url)('@next/env');
  nextEnv.loadEnvConfig(root);
  const written = process.env.DATA_DIR;
  if (!written || written === inherited) return;
  const folder = resolve(root, written.replace(/^~(?=$|[\\/])/, homedir));
  process.env.DATA_DIR = folder;

  const isUsed = !kvVariables(process.env).isAsked && !args.some((arg) => /^--data-dir(=|$)/.test(arg));
  if (isUsed && !hasStore(folder) && hasStore(defaultDataDir))
    throw new SetupError(
      `DATA_DIR in .env names ${folder}, which has no games, but there are games in ${defaultDataDir}.\n` +
        `To keep them, stop the site and move every file from ${defaultDataDir} to ${folder}, or remove DATA_DIR from .env.\n` +
        `To start with no games, rename ${defaultDataDir}.`,
    );
}
