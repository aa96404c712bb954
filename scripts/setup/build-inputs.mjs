import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const SOURCES = [
  'app',
  'content',
  'lib',
  'public',
  'scripts',
  'instrumentation-client.ts',
  'middleware.ts',
  'next.config.mjs',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];

const INPUTS = [...SOURCES, '.env', '.env.local', '.env.production', '.env.production.local'];

const NOT_INPUTS = [
  /^content\/generated$/,
  /^public\/(estilo|sw\.js|licencas\.txt)$/,
  /\.test\.tsx?$/,
  /\/fixtures$/,
  /\.md$/,
  /\/\.DS_Store$/,
];

/**
 * @param {string} root
 * @param {string} path from the root, with forward slashes on every platform
 * @returns {string[]}
 */
function listFiles(root, path) {
  if (NOT_INPUTS.some((pattern) => pattern.test(path))) return [];
  const entry = statSync(join(root, path), { throwIfNoEntry: false });
  if (!entry) return [];
  if (!entry.isDirectory()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => listFiles(root, `${path}/${name}`));
}

/**
 * Hashes names and contents, because a checkout or a copy changes file times and nothing else.
 * @param {string} root
 */
export function hashBuildInputs(root) {
  const hash = createHash('sha256');
  for (const path of INPUTS.flatMap((input) => listFiles(root, input))) {
    const content = readFileSync(join(root, path));
    hash.update(`${path}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}
