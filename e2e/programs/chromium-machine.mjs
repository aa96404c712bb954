import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { node, tryStep } from '../../scripts/setup/commands.mjs';
import { installPackages, isRootOnDebian } from './debian.mjs';
import { PLAYWRIGHT_CLI } from './test-runners.mjs';

/** A network that drops packets would otherwise hold the download through all of its retries. */
const DOWNLOAD_TIMEOUT_MS = 180_000;

/**
 * Being there is not enough: a download may lack system libraries, and Ubuntu ships a stub in its place.
 * @param {string} path
 */
function canRun(path) {
  if (!existsSync(path)) return false;
  // On Windows, --version opens a window instead of answering.
  if (process.platform === 'win32') return true;
  return spawnSync(path, ['--version'], { stdio: 'ignore', timeout: 30_000 }).status === 0;
}

function download() {
  return tryStep(
    "Downloading Playwright's Chromium",
    node(PLAYWRIGHT_CLI, 'install', '--no-shell', 'chromium'),
    {
      timeoutMs: DOWNLOAD_TIMEOUT_MS,
    },
  );
}

/** @returns {Promise<import('./chromium.mjs').Machine>} */
export async function thisMachine() {
  // Imported late, as it may have only just been installed.
  const { chromium } = await import('@playwright/test');
  return {
    env: process.env,
    platform: process.platform,
    playwrightPath: chromium.executablePath(),
    canRun,
    download,
    installPackage: isRootOnDebian() ? () => installPackages('chromium-headless-shell') : undefined,
  };
}
