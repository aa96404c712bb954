import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('.', import.meta.url));

const FOLDERS = '{app,e2e,lib,scripts}';
const NEEDS_REDIS = '**/*.redis.test.ts';

const files = ['app', 'e2e', 'lib', 'scripts'].flatMap((folder) =>
  readdirSync(root + folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.ts'))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
);

// Loading the same modules again for each file took longer than the tests did, so files share a process.
// A file that replaces a module, a global or a setting gets a process of its own.
const mocking = files.filter((file) =>
  /\bvi\.|steadyRandom|process\.env/.test(readFileSync(root + file, 'utf8')),
);

export default defineConfig({
  resolve: { alias: { '@': root } },
  test: {
    setupFiles: ['e2e/support/seed-properties.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: [`${FOLDERS}/**/*.test.ts`],
          exclude: [...mocking, NEEDS_REDIS],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: mocking, exclude: [NEEDS_REDIS] } },
      {
        extends: true,
        test: {
          name: 'redis',
          include: [`${FOLDERS}/${NEEDS_REDIS}`, 'lib/features.test.ts'],
          env: { MODEL_STORES: 'sqlite,redis' },
        },
      },
    ],
  },
});
