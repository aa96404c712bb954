import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { answersOf, spellingsOf } from '@/lib/soletra/rules/puzzle';
import { expect, isDrawn } from './expect';
import { HYDRATION_MARK } from './hydration';

export const TODAY = '2026-12-25';

export function puzzleOf(day: string) {
  const [letters = '', , ...words] = readFileSync(`content/soletra/${day}.txt`, 'utf8').trim().split('\n');
  return { letters, answers: answersOf({ letters, words }) };
}

const LINES = new Map(
  readFileSync('content/words/clues.tsv', 'utf8')
    .split('\n')
    .map((row) => row.split('\t') as [string, string]),
);

export const lineOf = ({ text }: { text: string }) => LINES.get(spellingsOf(text)[0] ?? '');

export const wordField = (page: Page) => page.locator('input[name=palavra]');

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export async function send(page: Page, word: string) {
  await wordField(page).fill(word);
  await button(page, 'Enviar').click();
}

/** Sends a right word and waits until it has counted. */
export async function find(page: Page, { key, text }: { key: string; text: string }) {
  await send(page, key);
  await expect(page.getByText(`Última palavra: ${text}`, { exact: true })).toBeVisible();
}

/** Tells the page that the signal is back. Over HTTP no word ever waits. */
export async function sendWaitingWords(page: Page) {
  if (isDrawn(page)) await page.evaluate(() => dispatchEvent(new Event('online')));
}

/** Has the phone send its waiting words now, and waits until it has. */
export async function saved(page: Page) {
  await sendWaitingWords(page);
  await expect(page.getByRole('img', { name: /por salvar/ })).toBeHidden();
}

/** Waits for React to take the page over, for tests of what only script does. */
export async function hydrated(page: Page) {
  await page.locator(HYDRATION_MARK).waitFor({ state: 'attached' });
}

/** Jumps to the end of every animation that has one. */
export async function finishAnimations(page: Page) {
  if (!isDrawn(page)) return;
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
  });
}

/** In a browser, expects that the page needs no scrolling. */
export async function expectFitsScreen(page: Page) {
  if (!isDrawn(page)) return;
  // A new page can be read before its sheets have arrived.
  await page.waitForLoadState();
  const overflow = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  expect(overflow, 'pixels below the fold').toBeLessThanOrEqual(0);
}

export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

/** The message that the WhatsApp link would send, and the address at its end. */
export async function sharedMessage(page: Page) {
  const text =
    new URL((await link(page, 'WhatsApp').getAttribute('href')) ?? '').searchParams.get('text') ?? '';
  return { text, address: text.split('\n').at(-1) };
}

/** The number above a caption, on a page of statistics. */
export const figure = (page: Page, caption: string) =>
  page.locator('dl > div', { hasText: new RegExp(`^${caption}`) }).locator('dd');
