import { defineConfig } from '@playwright/test';
import { findChromium } from './e2e/programs/chromium.mjs';
import { thisMachine } from './e2e/programs/chromium-machine.mjs';
import { QUIET_NETWORK } from './e2e/support/chromium-flags';

// Each `grep` below is matched against a test's file name, title and tags.
const NEEDS_SCRIPT = /\.js\.spec/;
const IN_BROWSER = /@browser/;
const LAYOUT = /@layout/;

const http = {
  name: 'http',
  use: { overHttp: true, javaScriptEnabled: false },
  grepInvert: [NEEDS_SCRIPT, IN_BROWSER, LAYOUT],
};
const js = { name: 'js' };
const noJs = { name: 'no-js', use: { javaScriptEnabled: false } };

/** These try what happens in the browser, which is the same on any host. */
const SAME_ON_ANY_HOST =
  /\b(back-button|blackjack\.js|offline-day\.js|soletra-clues|soletra-keys\.js|soletra\.js|translation\.js)\.spec/;

/** With script, these send a file, or set and clear cookies, in an action's request and reply. */
const UNUSUAL_ACTIONS = /\b(devices|own-puzzle|owner)\.spec/;

/** docs/code/tests.md says what each suite is for. */
const SUITES = {
  site: {
    testIgnore: ['**/kv/**', '**/e2e/hosts/**', '**/walks/**'],
    projects: [{ ...js, grep: [NEEDS_SCRIPT, IN_BROWSER] }, { ...noJs, grep: IN_BROWSER }, http],
  },
  walks: {
    testIgnore: ['**/kv/**', '**/e2e/hosts/**'],
    projects: [
      { ...js, grepInvert: [NEEDS_SCRIPT, IN_BROWSER] },
      // Without script a table has more links to fit on the screen.
      { ...noJs, grep: [LAYOUT, /\bstandings\.spec/] },
    ],
  },
  kv: { testDir: 'e2e/kv', projects: [js, http] },
  hosts: { testDir: 'e2e/hosts', projects: [js] },
  edge: {
    testIgnore: ['**/kv/**', '**/e2e/hosts/**', '**/walks/**', '**/node/**'],
    globalSetup: './e2e/edge/setup.ts',
    projects: [
      { ...js, grep: [NEEDS_SCRIPT, IN_BROWSER, UNUSUAL_ACTIONS], grepInvert: SAME_ON_ANY_HOST },
      http,
    ],
  },
};

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './e2e/support/global-setup.ts',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  // Generous, because nothing is retried and a busy machine is several times slower.
  timeout: 120_000,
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
  ...SUITES[process.env.E2E_SUITE ?? 'site'],
});
