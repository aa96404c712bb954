// What a player feels on opening Soletra: taps from the first paint on, and the wait for a word's score.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { Connection } from '@/e2e/support/connection';
import { giveCookie } from '@/e2e/support/player-cookie';
import type { Site } from '@/e2e/support/site';
import { onCheapPhone } from './phone';
import { DAY, INSTANT, newPlayer, WORDS } from './subjects';

const TAP_GAP_MS = 350;
const POLL_MS = 100;
const LONGEST_WAIT_MS = 8000;
const KEEPING_MS = 30_000;
const NEVER = Number.POSITIVE_INFINITY;

export type FirstTaps = {
  /** From the start of the navigation to the first frame with the board and the player's own score. */
  boardMs: number;
  lettersLost: number;
  letterMs: number;
  firstScoreMs: number;
  paintToScoreMs: number;
  secondScoreMs: number;
};

type Wait = { ms: number; sincePaintMs: number };

// Each time runs from the touch to the frame after the change.
const watching = (hasScore: boolean): string => `
  window.felt = { letters: [], scores: [] };
  const score = () => /Pontuação: ([\\d.]+)/.exec(document.querySelector('main')?.textContent)?.[1];
  const awaitBoard = () =>
    document.querySelector('[name=comando]') && score() && (score() !== '0') === ${hasScore}
      ? scheduler.postTask(() => (felt.boardMs = performance.now()), { priority: 'user-blocking' })
      : requestAnimationFrame(awaitBoard);
  requestAnimationFrame(awaitBoard);
  addEventListener('pointerdown', ({ timeStamp, target }) => {
    const [times, read] = target.closest('[name=letra]')
      ? [felt.letters, () => document.querySelector('[name=palavra]').value]
      : [felt.scores, score];
    const before = read();
    const record = () => {
      const [now, [paint]] = [performance.now(), performance.getEntriesByType('paint')];
      times.push({ ms: now - timeStamp, sincePaintMs: now - paint.startTime });
    };
    const check = () =>
      read() === before ? requestAnimationFrame(check) : scheduler.postTask(record, { priority: 'user-blocking' });
    requestAnimationFrame(check);
  }, true);`;

const AT_FIRST_PAINT = `new Promise((resolve) => {
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const places = () => [...document.querySelectorAll('[name=letra], .send')].map((button) => [button.value, middle(button.getBoundingClientRect())]);
  const report = () => (document.querySelector('[name=comando]') ? resolve(Object.fromEntries(places())) : requestAnimationFrame(report));
  new PerformanceObserver(report).observe({ type: 'paint', buffered: true });
})`;

async function play(page: Page, address: string, hasScore: boolean): Promise<FirstTaps> {
  const [first = '', second = ''] = WORDS;
  await page.addInitScript(watching(hasScore));
  await page.goto(address, { waitUntil: 'commit' });
  const places = await page.evaluate<Record<string, [number, number]>>(AT_FIRST_PAINT);
  /** Enviar has no value. */
  async function tap(values: Iterable<string>): Promise<void> {
    for (const value of values)
      await Promise.all([page.touchscreen.tap(...(places[value] ?? [0, 0])), sleep(TAP_GAP_MS)]);
  }
  /** Waits for the score of the `nth` word. A word that lost a letter never scores. */
  async function scored(nth: number): Promise<Wait> {
    for (const deadline = Date.now() + LONGEST_WAIT_MS; Date.now() < deadline; await sleep(POLL_MS)) {
      // A locator would first run Playwright's own large script in the slowed page.
      const wait = await page.evaluate<Wait | undefined>(`felt.scores[${nth}]`);
      if (wait) return wait;
    }
    return { ms: NEVER, sincePaintMs: NEVER };
  }
  await tap(first);
  const held = await page.evaluate<string>(`document.querySelector('[name=palavra]').value`);
  // Enviar follows the last letter at the same pace, whether or not React has arrived.
  await tap(['']);
  const firstScore = await scored(0);
  const letters = await page.evaluate<Wait[]>('felt.letters');
  await tap([...second, '']);
  return {
    boardMs: (await page.evaluate<number | undefined>('felt.boardMs')) ?? NEVER,
    lettersLost: first.length - held.length,
    letterMs: letters.length > 0 ? Math.max(...letters.map(({ ms }) => ms)) : NEVER,
    firstScoreMs: firstScore.ms,
    paintToScoreMs: firstScore.sincePaintMs,
    secondScoreMs: (await scored(1)).ms,
  };
}

/** Gives the cookie of a player who has found these words. */
async function playerWith(site: Site, words: string[]): Promise<string> {
  const player = newPlayer(site);
  const board = await player.open('/soletra');
  for (const palavra of words) await player.press(board, 'Enviar', { palavra });
  return player.cookie;
}

/** `found` leaves out the first two words, which will be tapped. */
export type Scene = { name: string; latencyMs: number; found: string[]; isReturn?: boolean };

export const SCENES: Scene[] = [
  ...[150, 600, 2000].flatMap((latencyMs) => [
    { name: 'first visit', latencyMs, found: [] },
    { name: 'return visit', latencyMs, found: WORDS.slice(2, 5), isReturn: true },
  ]),
  { name: 'first visit, late in a game', latencyMs: 150, found: WORDS.slice(3) },
];

/** Opens the puzzle until the phone has kept it, then leaves and stops the worker, as an idle browser does. */
async function visitBefore(page: Page, origin: string): Promise<void> {
  await page.goto(`${origin}/soletra`);
  const deadline = Date.now() + KEEPING_MS;
  while (!(await page.evaluate<boolean>(`caches.match('/soletra/${DAY}').then(Boolean)`))) {
    if (Date.now() > deadline) throw new Error('The phone did not keep the puzzle.');
    await sleep(POLL_MS);
  }
  await page.goto('about:blank');
  const session = await page.context().newCDPSession(page);
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
}

/** The browser's own throttling does not reach a service worker's requests, so a proxy delays a return visit's. */
async function playOnReturn(page: Page, site: Site, latencyMs: number, cookie: string): Promise<FirstTaps> {
  const connection = new Connection(site.url);
  connection.now = INSTANT;
  await connection.open();
  try {
    await giveCookie(page, connection.url, cookie);
    await visitBefore(page, connection.url);
    connection.state = latencyMs;
    return await play(page, `${connection.url}/soletra`, true);
  } finally {
    connection.close();
  }
}

export async function measureFirstTaps(browser: Browser, site: Site, scene: Scene): Promise<FirstTaps> {
  const { latencyMs, found, isReturn } = scene;
  const cookie = await playerWith(site, found);
  if (isReturn) return onCheapPhone(browser, 0, (page) => playOnReturn(page, site, latencyMs, cookie));
  return onCheapPhone(browser, latencyMs, async (page) => {
    await giveCookie(page, site.url, cookie);
    return play(page, `${site.url}/soletra`, found.length > 0);
  });
}
