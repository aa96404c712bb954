import type { Page } from '@playwright/test';
import { chartMove } from '@/lib/blackjack/coach/chart';
import { readValues } from '@/lib/cards/card';
import { counter, decide, offers } from './support/cards';
import { FormClient } from './support/form-client';
import { button, expectFitsScreen, figure, finishAnimations, link, sharedMessage } from './support/play';
import { expect, expectAccessible, setNow, test } from './support/test';

const LABELS = { stand: 'Parar', hit: 'Pedir', double: 'Dobrar', split: 'Dividir', surrender: 'Desistir' };

const cardsOn = async (page: Page) =>
  (await page.locator('.lesson > .cloth .card:not(.back)').allTextContents()).join(' ');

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

async function goOn(page: Page, label = 'Próxima mão') {
  await finishAnimations(page);
  await link(page, label).click();
  await expect(link(page, label)).toHaveCount(0);
  await page.waitForLoadState();
}

/** Answers wrongly, and expects the correction beside the same cards, with no move on offer. */
async function miss(page: Page) {
  const cards = await cardsOn(page);
  await reply(page, false);
  await expect(page.getByRole('heading', { name: /O melhor era/ })).toBeVisible();
  expect(await cardsOn(page)).toBe(cards);
  await expect(button(page, 'Parar')).toHaveCount(0);
  await expectFitsScreen(page);
}

test('two phones get the same challenge, once, and their turma sees the scores', async ({
  page,
  newPhone,
}) => {
  test.slow();
  const other = await newPhone();
  await page.goto('/blackjack');
  await link(page, 'Opções').click();
  await link(page, 'Desafio do dia').click();
  await other.goto('/blackjack/desafio');
  await expectAccessible(page);
  for (let nth = 0; nth < 10; nth++) {
    await expect(counter(page)).toHaveValue(String(nth));
    expect(await cardsOn(other)).toBe(await cardsOn(page));
    await expectFitsScreen(page);
    if (nth === 5) await setNow(other.context(), '2026-12-26T03:20:00Z');
    await expect(page.getByText(/^Dobrar: aposta o dobro/)).toBeVisible();
    await expect(page.getByText(/^Desistir: larga a mão/)).toBeVisible();
    await expect(page.getByText(/^Dividir: faz do par/)).toHaveCount(Number(await offers(page, 'Dividir')));
    const isMissed = nth === 2 || nth === 7;
    await Promise.all([isMissed ? miss(page) : reply(page, true), reply(other, true)]);
    if (isMissed) await goOn(page);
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
  await expect(other.getByRole('heading', { name: 'Você tem 2 acertos a mais' })).toBeVisible();
  await expect(figure(other, 'Você')).toHaveText('10/10');
  await expect(figure(other, 'Neste link')).toHaveText('8/10');
  await expectAccessible(other);
  const stranger = await newPhone();
  await stranger.goto(address);
  await expect(stranger.getByRole('heading', { name: 'Acertos: 8/10' })).toBeVisible();

  await link(page, 'Treinar o que errei').click();
  await expect(page.getByRole('heading', { name: 'Você tem 17 e a banca mostra 9' })).toBeVisible();
  await miss(page);
  await goOn(page);
  await expect(page.getByRole('heading', { name: 'Você tem 6 e a banca mostra 3' })).toBeVisible();
  await page.goto(address);
  await expect(link(page, 'Ver meu resultado de hoje')).toBeVisible();
  const picture = await page.request.get(address.replace('/r/', '/previa/'));
  expect(picture.headers()['content-type']).toBe('image/png');

  await page.goto('/turma');
  await page.locator('input[name=turma]').fill('Família');
  await page.locator('input[name=nome]').fill('Ana');
  await button(page, 'Criar turma').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Ana' })).toContainText('8/10');
});

test('the pause on a mistake survives a reload and midnight, and comes before the result', async ({
  page,
}) => {
  test.slow();
  await page.goto('/blackjack/desafio');
  const first = await cardsOn(page);
  await miss(page);
  await page.reload();
  expect(await cardsOn(page)).toBe(first);
  await expectAccessible(page);
  await setNow(page.context(), '2026-12-26T03:20:00Z');
  await goOn(page);
  await expect(page.getByText(/^Mão 2 de 10/)).toBeVisible();
  await link(page, 'Rever o erro da mão anterior').click();
  await expect(link(page, 'Próxima mão')).toBeVisible();
  expect(await cardsOn(page)).toBe(first);
  await goOn(page);
  for (let nth = 1; nth < 9; nth++) await reply(page, true);
  await miss(page);
  await goOn(page, 'Ver resultado');
  await expect(page.getByRole('heading', { name: 'Acertos: 8/10' })).toBeVisible();
});

test('a pause holds nothing of the next hand, and an answer sent twice leads to the same one', async ({
  baseURL,
}) => {
  const player = new FormClient(baseURL);
  const first = await player.open('/blackjack/desafio');
  const page = await player.press(first, 'Parar');
  expect(page.text).toContain('O melhor era “Pedir”');
  expect((await player.press(first, 'Pedir')).text).toContain('Você escolheu “Parar”');
  expect([page.has('Parar'), page.text.includes('Mão 2 de 10')]).toEqual([false, false]);
});

test('the wordiest hands and their corrections fit the screen, and a queue skips what is no hand', async ({
  page,
}) => {
  await page.goto('/blackjack/treino?fila=p1v1-h99v0-s18v3-h16v1');
  for (const situation of ['12 e a banca mostra ás', '18 e a banca mostra 3', '16 e a banca mostra ás']) {
    await expect(page.getByRole('heading', { name: `Você tem ${situation}` })).toBeVisible();
    await expectFitsScreen(page);
    await miss(page);
    await goOn(page);
  }
});

test('a drilled mistake returns until it is learnt, and shows on the chart', async ({ page }) => {
  test.slow();
  await page.goto('/blackjack/treino?tipo=pares');
  const asked = page.locator('input[name=mao]');
  const missed = await asked.inputValue();
  await miss(page);
  await expect(page.getByText(/% das vezes/)).toBeVisible();
  await goOn(page);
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
