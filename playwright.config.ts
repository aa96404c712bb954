import { defineConfig } from '@playwright/test';
import { findChromium } from './e2e/programs/chromium.mjs';
import { thisMachine } from './e2e/programs/chromium-machine.mjs';
import { QUIET_NETWORK } from './e2e/support/chromium-flags';

const specs = (...names: string[]): string[] => names.map((name) => `**/${name}.spec.ts`);

/** These try what happens in the browser, which is the same on any host. */
const BROWSER_ONLY = specs(
  'back-button',
  'blackjack.js',
  'one-phone',
  'soletra-clues',
  'soletra-keys.js',
  'soletra.js',
  'standings',
  'translation.js',
);

/** Long journeys, which workerd plays only without script. Shorter ones there send actions with it. */
const LONG = specs('blackjack', 'blackjack-lessons', 'teacher', 'trinta-e-um');

/** `site` runs on the embedded store, `edge` runs the same journeys on workerd, and `kv` has its own. */
const SUITES = {
  site: { testDir: 'e2e', ignore: ['**/kv/**'], globalSetup: './e2e/support/global-setup.ts' },
  kv: { testDir: 'e2e/kv', ignore: [], globalSetup: './e2e/support/global-setup.ts' },
  edge: {
    testDir: 'e2e',
    ignore: ['**/kv/**', '**/node/**', ...BROWSER_ONLY],
    ignoreWithScript: LONG,
    globalSetup: './e2e/edge/setup.ts',
  },
};
const suite = SUITES[process.env.E2E_SUITE ?? 'site'];

export default defineConfig({
  testDir: suite.testDir,
  testMatch: '**/*.spec.ts',
  globalSetup: suite.globalSetup,
  fullyParallel: true,
  workers: 2,
  // Deals and races differ on every run. A test that passes only the second time is listed as flaky, with its failure.
  retries: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    // Each worker reads this file again, after the global setup has put its server's address here.
    baseURL: process.env.E2E_BASE_URL,
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
    locale: 'pt-BR',
    timezoneId: 'America/Sao_Paulo',
    // A worker would hide requests from the specs that route them.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(await thisMachine()),
      args: ['--disable-gpu', ...QUIET_NETWORK],
    },
  },
  projects: [
    { name: 'js', testIgnore: [...suite.ignore, ...(suite.ignoreWithScript ?? [])] },
    { name: 'no-js', use: { javaScriptEnabled: false }, testIgnore: [...suite.ignore, '**/*.js.spec.ts'] },
  ],
});
