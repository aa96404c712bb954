import type { Page } from '@playwright/test';
import { chartMove } from '@/lib/blackjack/coach/chart';
import { readValues } from '@/lib/cards/card';
import { counter, decide, offers } from './support/cards';
import { button, expectFitsScreen, figure, link, sharedMessage } from './support/play';
import { expect, expectAccessible, setNow, test } from './support/test';

const LABELS = { stand: 'Parar', hit: 'Pedir', double: 'Dobrar', split: 'Dividir', surrender: 'Desistir' };

const cardsOn = async (page: Page) =>
  (await page.locator('.cloth .card:not(.back)').allTextContents()).join(' ');

/** Answers by the chart, or against it. */
async function reply(page: Page, rightly: boolean) {
  const [up, ...hand] = readValues(await cardsOn(page));
  const moves = [
    'stand',
    'hit',
    'double',
    'surrender',
    ...((await offers(page, 'Dividir')) ? ['split'] : []),
  ];
  const best = chartMove('cassino', hand, up, moves as never);
  await decide(page, LABELS[rightly ? best : best === 'hit' ? 'stand' : 'hit']);
}

test('two phones get the same challenge, once, and their turma sees the scores', async ({
  page,
  newPhone,
}) => {
  test.slow();
  const other = await newPhone();
  await page.goto('/blackjack');
  await link(page, 'Desafio').click();
  await other.goto('/blackjack/desafio');
  await expectAccessible(page);
  for (let nth = 0; nth < 10; nth++) {
    await expect(counter(page)).toHaveValue(String(nth));
    expect(await cardsOn(other)).toBe(await cardsOn(page));
    await expectFitsScreen(page);
    if (nth === 5) await setNow(other.context(), '2026-12-26T03:20:00Z');
    await Promise.all([reply(page, nth !== 2 && nth !== 7), reply(other, true)]);
  }
  await expect(other.getByRole('heading', { name: 'Acertos: 10/10' })).toBeVisible();
  await expect(link(other, 'Já tem desafio novo')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Acertos: 8/10' })).toBeVisible();
  await expect(figure(page, 'Dias seguidos')).toHaveText('1');
  await expect(page.getByRole('listitem').filter({ hasText: /\d% das vezes/ })).toHaveCount(10);
  await expectAccessible(page);
  const { text, address } = await sharedMessage(page);
  expect(text).toContain('🟩🟩🟥🟩🟩🟩🟩🟥🟩🟩');
  await other.goto(address);
  await expect(other.getByRole('heading', { name: 'Acertos: 8/10' })).toBeVisible();
  const picture = await page.request.get(address.replace('/r/', '/previa/'));
  expect(picture.headers()['content-type']).toBe('image/png');

  await page.goto('/turma');
  await page.locator('input[name=turma]').fill('Família');
  await page.locator('input[name=nome]').fill('Ana');
  await button(page, 'Criar turma').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Ana' })).toContainText('8/10');
});

test('a drilled mistake returns until it is learnt, and shows on the chart', async ({ page }) => {
  test.slow();
  await page.goto('/blackjack/treino?tipo=pares');
  const asked = page.locator('input[name=mao]');
  const missed = await asked.inputValue();
  await reply(page, false);
  await expect(page.getByRole('status')).toContainText(/✗ Era .*% das vezes/);
  await expect(page.getByText('Para rever: 1 mão')).toBeVisible();
  await expectFitsScreen(page);
  await expectAccessible(page);
  const returns = [];
  for (let nth = 1; nth <= 23; nth++) {
    if ((await asked.inputValue()) === missed) returns.push(nth);
    await reply(page, true);
    if (nth === 15) await expect(page.getByText('Mão aprendida!')).toBeVisible();
  }
  expect(returns).toEqual([3, 8, 15]);
  await expect(page.getByText('Nada para rever')).toBeVisible();
  await link(page, 'Seu acerto na tabela').click();
  await expect(page.locator('td.missed')).toContainText('3/4');
  await expect(page.getByText('Seu acerto: 95% (23 de 24)')).toBeVisible();
  await expectAccessible(page);
});
