import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Page } from '@playwright/test';
import { QUIET_NETWORK } from '@/e2e/support/chromium-flags';
import { giveCookie } from '@/e2e/support/player-cookie';
import { NOW, type Subject } from './subjects';

const MOVES_TAPPED = 6;
/** A new profile keeps the browser busy for a moment, which is no part of any page's time. */
const TAB_START_MS = 1000;

/**
 * Playwright's debugger takes a stack with line numbers for every `Error` made, and React makes some as it loads.
 * V8 would parse all of React again to find the lines, a long task that no player has. This keeps them from the start.
 */
const AS_WITHOUT_DEBUGGER = '--js-flags=--no-enable-lazy-source-positions';

export const launchPhone = (executablePath: string): Promise<Browser> =>
  chromium.launch({ executablePath, args: [...QUIET_NETWORK, AS_WITHOUT_DEBUGGER] });

export type Visit = { playableMs: number; scriptBytes: number; foreignRequests: number };

export type Play = { tapMs: number; layoutShift: number };

// As text, because the TypeScript loader adds helpers to functions that the page does not have.
const OBSERVE = `
  window.seen = { tapMs: 0, layoutShift: 0 };
  const observe = (options, each) => new PerformanceObserver((list) => list.getEntries().forEach(each)).observe(options);
  observe({ type: 'event', durationThreshold: 16 }, (entry) => {
    if (entry.interactionId) seen.tapMs = Math.max(seen.tapMs, entry.duration);
  });
  observe({ type: 'layout-shift', buffered: true }, (entry) => {
    if (!entry.hadRecentInput) seen.layoutShift += entry.value;
  });`;

/** A form needs no script, so it can be used once it has all arrived and been painted. */
const MEASURE_VISIT = `(() => {
  const [page] = performance.getEntriesByType('navigation');
  const files = performance.getEntriesByType('resource');
  const sum = (entries, field) => entries.reduce((total, entry) => total + entry[field], 0);
  return {
    playableMs: Math.max(page.responseEnd, performance.getEntriesByName('first-contentful-paint')[0].startTime),
    scriptBytes: sum(files.filter(({ name }) => name.endsWith('.js')), 'encodedBodySize'),
    foreignRequests: files.filter(({ name }) => !name.startsWith(location.origin)).length,
  };
})()`;

/** A new profile on a cheap phone: 1.6 Mbit/s and a quarter of this CPU. */
export async function onCheapPhone<Value>(
  browser: Browser,
  latency: number,
  work: (page: Page) => Promise<Value>,
): Promise<Value> {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
    extraHTTPHeaders: NOW,
  });
  const page = await context.newPage();
  await page.addInitScript(OBSERVE);
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency,
    downloadThroughput: 200_000,
    uploadThroughput: 93_750,
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await sleep(TAB_START_MS);
  const value = await work(page);
  await context.close();
  return value;
}

const coldVisit = <Value>(
  browser: Browser,
  origin: string,
  { path, cookie }: Subject,
  then: (page: Page) => Promise<Value>,
): Promise<Value> =>
  onCheapPhone(browser, 150, async (page) => {
    await giveCookie(page, origin, cookie);
    await page.goto(origin + path, { waitUntil: 'networkidle' });
    return then(page);
  });

export const measureVisit = (browser: Browser, origin: string, subject: Subject): Promise<Visit> =>
  coldVisit(browser, origin, subject, (page) => page.evaluate<Visit>(MEASURE_VISIT));

/** The slowest tap of a few moves, from touch to the next paint, and all the layout shift since the first byte. */
export const measurePlay = (browser: Browser, origin: string, subject: Subject): Promise<Play> =>
  coldVisit(browser, origin, subject, async (page) => {
    const { button, typed } = subject;
    if (!button) return { ...(await page.evaluate<Play>('seen')), tapMs: Number.NaN };
    // By coordinates and after a pause, so that Playwright's own checks are not running in the slowed page meanwhile.
    async function tap(selector: string, hasText?: RegExp): Promise<void> {
      const box = await page.locator(selector, { hasText }).first().boundingBox();
      if (!box) throw new Error(`Nothing to tap at ${selector}.`);
      await sleep(300);
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    }
    for (let moveNumber = 0; moveNumber < MOVES_TAPPED; moveNumber++) {
      for (const letter of typed?.(moveNumber).palavra ?? '') {
        await tap(`button[name=letra][value=${letter}]`);
      }
      await tap('button', button);
      await sleep(1500);
    }
    return page.evaluate<Play>('seen');
  });
