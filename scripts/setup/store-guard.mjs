// Stops the start when the embedded store is in use or unfit to serve from.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { claimStore, lockFile, StoreFileError } from '../../lib/store/embedded-file.mjs';
import { SetupError } from './launch.mjs';

const REFUSED = 3;

const TRY_THE_LOCK = `
  import { lockStore, StoreFileError } from ${JSON.stringify(new URL('../../lib/store/embedded-file.mjs', import.meta.url))};
  await lockStore(process.argv[1]).catch((error) => {
    console.log(error.message);
    if (error instanceof StoreFileError) process.exitCode = ${REFUSED};
  });`;

/**
 * For before an install or a build, which would break a site that is running. It asks from another process,
 * because the install may replace SQLite's native module. If that module is not installed yet, it refuses nothing.
 * @param {string} dataDir
 */
export function requireIdleStore(dataDir) {
  if (!existsSync(lockFile(dataDir))) return;
  const { status, stdout } = spawnSync(
    process.execPath,
    ['--input-type=module', '-e', TRY_THE_LOCK, dataDir],
    {
      encoding: 'utf8',
    },
  );
  if (status === REFUSED) throw new SetupError(stdout.trim());
}

/** @param {string} dataDir */
export async function requireSoundStore(dataDir) {
  try {
    await claimStore(dataDir);
  } catch (error) {
    throw error instanceof StoreFileError ? new SetupError(error.message) : error;
  }
}
