import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { tryStep } from '../../scripts/setup/commands.mjs';
import { SetupError } from '../../scripts/setup/launch.mjs';

export const isRootOnDebian = () => process.getuid?.() === 0 && existsSync('/etc/debian_version');

/** @param {string[]} packages */
export async function installPackages(...packages) {
  await tryStep("Updating Debian's package lists", { file: 'apt-get', args: ['update'] });
  await tryStep(
    `Installing Debian's ${packages.join(', ')}`,
    { file: 'apt-get', args: ['install', '--yes', '--no-install-recommends', ...packages] },
    { env: { DEBIAN_FRONTEND: 'noninteractive' } },
  );
}

/** @param {string} program */
const isOnPath = (program) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));

/**
 * Installs the programs that are missing, or else says how to.
 * @param {Record<string, string>} packageByProgram
 */
export async function ensurePrograms(packageByProgram) {
  const missingPackages = () =>
    Object.entries(packageByProgram).flatMap(([program, name]) => (isOnPath(program) ? [] : name));
  if (missingPackages().length > 0 && isRootOnDebian()) await installPackages(...missingPackages());
  const missing = missingPackages().join(' ');
  if (missing)
    throw new SetupError(`Some programs are missing. On Debian, run: sudo apt-get install ${missing}`);
}
