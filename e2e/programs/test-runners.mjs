import { inProject } from '../../scripts/setup/project.mjs';

// The entry files themselves: the shims in node_modules/.bin need a shell on Windows.
export const PLAYWRIGHT_CLI = inProject('node_modules/@playwright/test/cli.js');
export const VITEST_CLI = inProject('node_modules/vitest/vitest.mjs');
