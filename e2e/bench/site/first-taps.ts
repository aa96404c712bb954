// What a player feels on opening Soletra: taps from the first paint on, and the wait for a word's score.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { giveCookie } from '@/e2e/support/player-cookie';
import type { Site } from '@/e2e/support/site';
import { onCheapPhone } from './phone';
import { newPlayer, WORDS } from './subjects';

const TAP_GAP_MS = 350;
const POLL_MS = 100;
const LONGEST_WAIT_MS = 8000;
const NEVER = Number.POSITIVE_INFINITY;

export type FirstTaps = {
  lettersLost: number;
  letterMs: number;
  firstScoreMs: number;
  paintToScoreMs: number;
  secondScoreMs: number;
};

type Wait = { ms: number; sincePaintMs: number };

// Each time runs from the touch to the frame after the change.
const WATCH = `
  window.felt = { letters: [], scores: [] };
  addEventListener('pointerdown', ({ timeStamp, target }) => {
    const [times, read] = target.closest('[name=letra]')
      ? [felt.letters, () => document.querySelector('[name=palavra]').value]
      : [felt.scores, () => /Pontuação: [\\d.]+/.exec(document.querySelector('main').textContent)[0]];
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

async function play(page: Page, address: string): Promise<FirstTaps> {
  const [first = '', second = ''] = WORDS;
  await page.addInitScript(WATCH);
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
    lettersLost: first.length - held.length,
    letterMs: letters.length > 0 ? Math.max(...letters.map(({ ms }) => ms)) : NEVER,
    firstScoreMs: firstScore.ms,
    paintToScoreMs: firstScore.sincePaintMs,
    secondScoreMs: (await scored(1)).ms,
  };
}

/** A player who lacks only the two words that will be tapped, and one more so that the day goes on. */
async function latePlayer(site: Site): Promise<string> {
  const player = newPlayer(site);
  const board = await player.open('/soletra');
  for (const palavra of WORDS.slice(3)) await player.press(board, 'Enviar', { palavra });
  return player.cookie;
}

export type Scene = { name: string; latencyMs: number; isLate?: boolean };

export const SCENES: Scene[] = [
  { name: '150 ms network', latencyMs: 150 },
  { name: '600 ms network', latencyMs: 600 },
  { name: '150 ms, late in a game', latencyMs: 150, isLate: true },
];

export async function measureFirstTaps(browser: Browser, site: Site, scene: Scene): Promise<FirstTaps> {
  const cookie = scene.isLate ? await latePlayer(site) : undefined;
  return onCheapPhone(browser, scene.latencyMs, async (page) => {
    await giveCookie(page, site.url, cookie);
    return play(page, `${site.url}/soletra`);
  });
}
