import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} path */
export function inProject(path) {
  return join(PROJECT_ROOT, path);
}

// The entry file itself: the shims in node_modules/.bin need a shell on Windows.
export const NEXT_CLI = inProject('node_modules/next/dist/bin/next');
