import type { Page } from '@playwright/test';
import { expect } from './expect';
import { button, finishAnimations, link } from './play';

export const counter = (page: Page) => page.locator('input[name=jogada]').first();

/** The button that repeats the last bet. */
export const BET = /^Apostar \d+$/;

export const offers = async (page: Page, name: string | RegExp) => (await button(page, name).count()) > 0;

/** Presses a button and waits for the table to move on. */
export async function decide(page: Page, name: string | RegExp) {
  await expect(button(page, name).first()).toBeVisible();
  const before = await counter(page).inputValue();
  // New buttons ignore taps for half a second, by an animation.
  await finishAnimations(page);
  await button(page, name).first().click();
  await expect(page.locator(`input[name=jogada][value="${before}"]`)).toHaveCount(0);
  // Without script, the old table is gone before the new one is whole.
  await page.waitForLoadState();
}

/** Presses the first of `names` that is on offer, and says whether there was one. */
export async function decideAny(page: Page, names: (string | RegExp)[]) {
  for (const name of names) {
    if (!(await offers(page, name))) continue;
    await decide(page, name);
    return true;
  }
  return false;
}

/** Bets until a hand is left to play: some rounds end on the deal. */
export async function dealPlayableHand(page: Page) {
  while (!(await offers(page, 'Pedir'))) expect(await decideAny(page, [BET, 'Sem seguro'])).toBe(true);
}

export async function typeBet(page: Page, amount: string) {
  const field = page.getByLabel('Aposta', { exact: true });
  if (!(await field.isVisible())) await page.getByText('Outro valor').click();
  await field.fill(amount);
  await finishAnimations(page);
}

export async function setTraining(page: Page, label: string) {
  await link(page, 'Opções').click();
  await decide(page, label);
}

/** Ends a match from its score screen, which the link `scores` opens. */
export async function endMatch(page: Page, scores = 'Placar') {
  await link(page, scores).click();
  await decide(page, 'Encerrar partida');
}

/** The final screen's heading. */
export const winner = (page: Page) =>
  page.getByRole('heading', { name: /(venceu a partida|dividem a vitória)!$/ });

export async function standToTheEnd(page: Page) {
  while (await decideAny(page, ['Parar', 'Sem seguro']));
}

export const chipsOf = async (page: Page) =>
  Number((await page.getByText(/^Fichas: /).textContent()).replace(/\D/g, ''));
