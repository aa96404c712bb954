import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    include: ['{app,e2e,lib,scripts}/**/*.test.ts'],
    setupFiles: ['e2e/support/seed-properties.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
});
