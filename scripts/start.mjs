import { existsSync } from 'node:fs';
import { installAndBuild } from './setup/build.mjs';
import { loadEnvFiles } from './setup/env-files.mjs';
import { ensureInstalled } from './setup/install.mjs';
import { launch } from './setup/launch.mjs';
import { inProject, PROJECT_ROOT } from './setup/project.mjs';
import { runSite } from './setup/run-site.mjs';

const defaultDataDir = inProject('.data');

/** @param {string[]} args */
async function loadSettings(args) {
  // The files are read by one of Next's packages, which a fresh checkout does not have yet.
  if (!existsSync(inProject('node_modules/@next/env/package.json'))) await ensureInstalled();
  loadEnvFiles(PROJECT_ROOT, defaultDataDir, args);
}

launch(() => runSite({ command: 'npm start --', defaultDataDir, loadSettings, getReady: installAndBuild }));
