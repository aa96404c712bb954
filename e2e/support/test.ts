import { type Browser, type BrowserContext, test as base, type Page } from '@playwright/test';
import { HttpContext } from '../http-phone/context';
import { expect } from './expect';
import { DEFAULT_NOW, nowHeader } from './now';
import { collectPageProblems } from './page-problems';

export { expectAccessible } from './accessibility';
export { isDrawn } from './expect';
export { DEFAULT_NOW, setNow } from './now';
export { expect };

/** For a journey that Chromium plays with script and without, and that is not played over HTTP. */
export const IN_BROWSER = { tag: '@browser' };

/** For a test of layout alone, which `npm run test:walks` plays in Chromium with script and without. */
export const LAYOUT = { tag: '@layout' };

interface Fixtures {
  /** Whether this project runs with JavaScript. */
  scripted: boolean;
  /** Opens another player's phone, with its own cookies and the default clock. Over HTTP, none runs script. */
  newPhone(options?: { scripted?: boolean }): Promise<Page>;
  /** Page errors and CSP violations on any phone. The test fails unless this ends empty. */
  pageProblems: string[];
}

interface WorkerFixtures {
  /** Whether this project's phones are those of `e2e/http-phone`. */
  overHttp: boolean;
  /** Starts Chromium the first time that a test needs it. */
  chromium(): Promise<Browser>;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  extraHTTPHeaders: nowHeader(DEFAULT_NOW),

  overHttp: [false, { option: true, scope: 'worker' }],

  scripted: ({ javaScriptEnabled }, use) => use(javaScriptEnabled),

  chromium: [
    async ({ playwright, launchOptions }, use) => {
      let browser: Promise<Browser> | undefined;
      await use(() => {
        browser ??= playwright.chromium.launch(launchOptions);
        return browser;
      });
      await (await browser)?.close();
    },
    { scope: 'worker' },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  pageProblems: async ({}, use) => {
    const problems: string[] = [];
    await use(problems);
    expect(problems, 'page errors and CSP violations').toEqual([]);
  },

  newPhone: async ({ overHttp, chromium, baseURL, scripted, pageProblems }, use) => {
    const contexts: BrowserContext[] = [];
    async function open(javaScriptEnabled: boolean): Promise<BrowserContext> {
      if (overHttp) return (await HttpContext.open(baseURL)) as unknown as BrowserContext;
      // The test runner fills in the project's other options.
      const context = await (await chromium()).newContext({ javaScriptEnabled });
      await collectPageProblems(context, pageProblems);
      return context;
    }
    await use(async (options) => {
      const context = await open(options?.scripted ?? scripted);
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  page: async ({ newPhone }, use) => use(await newPhone()),

  context: ({ page }, use) => use(page.context()),
});
