import { posix, win32 } from 'node:path';
import { SetupError } from '../../scripts/setup/launch.mjs';

/**
 * What the search needs to know of a computer, and may do to it.
 * @typedef {object} Machine
 * @property {Record<string, string | undefined>} env
 * @property {NodeJS.Platform} platform
 * @property {string} playwrightPath where Playwright keeps its own Chromium, if it has one
 * @property {(path: string) => boolean} canRun
 * @property {() => Promise<unknown>} download
 * @property {(() => Promise<unknown>) | undefined} installPackage only for root on Debian
 */

/** The shell has no window to draw, and runs the tests about twice as fast. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const WHAT_TO_INSTALL = `The browser tests need Chromium, and none was found. Do one of these:
  - install it: "sudo apt-get install chromium-headless-shell" on Debian, or "npx playwright install chromium" anywhere;
  - set CHROMIUM_PATH to the executable of a Chromium or Chrome that you have.`;

/** @param {Machine} machine */
function candidatesOnPath({ env, platform }) {
  const [{ delimiter, join }, extension] = platform === 'win32' ? [win32, '.exe'] : [posix, ''];
  const directories = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return NAMES.flatMap((name) => directories.map((directory) => join(directory, name + extension)));
}

/**
 * Looks at CHROMIUM_PATH, then PATH, then Playwright's own.
 * @param {Machine} machine
 */
export function findChromium(machine) {
  const setting = machine.env.CHROMIUM_PATH;
  if (!setting) return [...candidatesOnPath(machine), machine.playwrightPath].find(machine.canRun);
  if (machine.canRun(setting)) return setting;
  throw new SetupError(`CHROMIUM_PATH is "${setting}", which does not run. Correct it, or unset it.`);
}

/**
 * Finds a Chromium or gets one, and gives its path.
 * @param {Machine} machine
 */
export async function ensureChromium(machine) {
  let path = findChromium(machine);
  for (const get of [machine.download, machine.installPackage]) {
    if (path || !get) break;
    await get();
    path = findChromium(machine);
  }
  if (!path) throw new SetupError(WHAT_TO_INSTALL);
  return path;
}
