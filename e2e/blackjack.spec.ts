import { createHash } from 'node:crypto';
import {
  BET,
  chipsOf,
  counter,
  dealPlayableHand,
  decide,
  decideAny,
  offers,
  setTraining,
  standToTheEnd,
  typeBet,
} from './support/cards';
import { FormClient } from './support/form-client';
import { button, expectFitsScreen, figure, hydrated, link, sharedMessage } from './support/play';
import { giveCookie, playerCookie } from './support/player-cookie';
import { expect, expectAccessible, IN_BROWSER, isDrawn, test } from './support/test';

const bet = (page) => page.getByLabel('Aposta', { exact: true });

test(
  'a newcomer plays a round in one tap, leaves, and shares the summary',
  IN_BROWSER,
  async ({ page, context, newPhone }) => {
    await page.goto('/blackjack');
    await expect(page.getByText('Fichas: 1.000')).toBeVisible();
    await expect(page.getByText('não têm valor')).toBeVisible();
    await expectFitsScreen(page);
    await expectAccessible(page);
    await dealPlayableHand(page);
    await expect(page.getByRole('img', { name: 'carta virada' })).toHaveCount(1);
    await expectFitsScreen(page);

    const [hand, staked] = [await page.locator('.own-hands').textContent(), await chipsOf(page)];
    const reopened = await context.newPage();
    await reopened.goto('/blackjack');
    await expect(reopened.locator('.own-hands')).toHaveText(hand);
    await decide(page, 'Parar');
    const verdicts = { 100: 'Você ganhou 50 fichas!', 50: 'Empate', 0: 'Você perdeu 50 fichas' };
    const chips = await chipsOf(page);
    await expect(page.getByRole('heading', { name: verdicts[chips - staked] })).toBeVisible();
    await expectFitsScreen(page);
    await expectAccessible(page);

    // The other tab is out of date: its move only shows the table as it stands.
    await decide(reopened, 'Pedir');
    expect(await chipsOf(reopened)).toBe(chips);
    await expect(reopened.getByRole('status')).toContainText('O jogo já tinha avançado');

    await decide(page, 'Cassino');
    await expect(page.getByText('Mesa Cassino').first()).toBeVisible();
    expect(await chipsOf(page)).toBe(chips);
    await link(page, 'Sair da mesa').click();
    await expect(page.getByRole('img', { name: 'Fichas ao longo das rodadas' })).toBeVisible();
    await expectAccessible(page);
    const stranger = await newPhone();
    await stranger.goto((await sharedMessage(page)).address);
    await expect(
      stranger.getByRole('heading', { name: `${chips.toLocaleString('pt-BR')} fichas` }),
    ).toBeVisible();
  },
);

test('bets are tapped or typed, and a bad one gets its reason', async ({ page }) => {
  await page.goto('/blackjack?mesa=cassino');
  await expect(bet(page)).toBeHidden();
  for (const [typed, reason] of [
    ['25', 'múltiplo de 10'],
    ['1.000', 'máxima é de 500'],
    ['0', 'mínima é de 10'],
    ['dez', 'em números'],
  ]) {
    await typeBet(page, typed);
    await button(page, 'Apostar').click();
    await expect(page.getByRole('status')).toContainText(reason);
    await expect(bet(page)).toHaveValue(typed);
  }
  await typeBet(page, '30');
  await decide(page, 'Apostar');
  await standToTheEnd(page);
  await expect(button(page, 'Apostar 30')).toBeVisible();
  await decide(page, 'Aposta de 20');
  await dealPlayableHand(page);
  await expect(page.getByText('Aposta: 20')).toBeVisible();
  await decide(page, 'Desistir');
  await expect(page.getByRole('heading', { name: 'Você perdeu 10 fichas' })).toBeVisible();
  await expect(button(page, 'Apostar 20')).toBeVisible();
});

test('the front page deals in one tap, and an old copy of it only opens the felt', async ({
  page,
  context,
}) => {
  await page.goto('/');
  await link(page, 'Ver mesa: Blackjack').click();
  await expect(counter(page)).toHaveValue('0');
  const old = await context.newPage();
  for (const tab of [old, page]) await tab.goto('/');
  for (const tab of [page, old]) {
    await button(tab, 'Apostar 50').click();
    await expect(tab.locator('.own-hands .card')).toHaveCount(2);
    await expect(counter(tab)).toHaveValue('1');
    await expect(tab).toHaveURL(/\/blackjack$/);
  }

  await dealPlayableHand(page);
  await old.goto('/');
  await expect(old.getByText('Rodada em andamento.')).toBeVisible();
  expect(await offers(old, BET)).toBe(false);
  await decide(page, 'Parar');
  await decide(page, 'Aposta de 20');
  await standToTheEnd(page);
  await old.reload();
  await expect(button(old, 'Apostar 20')).toBeVisible();
});

test('a double tap takes one bet and draws one card', async ({ page }) => {
  await page.goto('/blackjack');
  await button(page, BET).dblclick();
  // New buttons ignore taps for as long as a slow double tap takes.
  if (isDrawn(page)) await expect(page.locator('form.moves').last()).toHaveCSS('animation-duration', '0.5s');
  await expect(counter(page)).toHaveValue('1');
  await dealPlayableHand(page);
  const before = Number(await counter(page).inputValue());
  await button(page, 'Pedir').dblclick();
  await expect(page.locator('.own-hands .card')).toHaveCount(3);
  await page.reload();
  await expect(counter(page)).toHaveValue(String(before + 1));
});

test('the coach advises, and training mode agrees with it', async ({ page }) => {
  await page.goto('/blackjack');
  await dealPlayableHand(page);
  await expect(page.locator('data')).toHaveCount(0);
  await setTraining(page, 'Ligar o modo treino');
  await button(page, 'Dica').click();
  await expect(page.locator('data')).toHaveCount(2);
  await expectFitsScreen(page);
  await expectAccessible(page);
  const best = (await page.getByRole('heading', { name: /^Melhor jogada/ }).textContent()).split(': ')[1];
  await decide(page, best);
  await expect(page.getByText(`“${best}” foi a melhor jogada`)).toBeVisible();
  await link(page, 'Estatísticas').click();
  await expect(figure(page, 'Acerto no treino')).toHaveText('100%');
});

test('seven players pass one phone around', async ({ page, scripted }) => {
  await page.goto('/blackjack/jogadores');
  await page.getByLabel('Quantos jogadores?').selectOption('7');
  for (const number of [1, 2]) await page.getByLabel(`Nome do jogador ${number}`).fill('<b>Ana</b>');
  await button(page, 'Começar').click();
  await expect(page.getByText('Já tem alguém com esse nome')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Nome do jogador 2').fill('Bia');
  await button(page, 'Começar').click();
  await expect(page.getByText('Vez de <b>Ana</b> apostar.')).toBeVisible();
  if (scripted) await hydrated(page);
  for (let seat = 0; seat < 7; seat++) await decide(page, BET);
  await expectFitsScreen(page);
  await standToTheEnd(page);
  await expect(page.getByRole('listitem').filter({ hasText: /ganhou|perdeu|empate/ })).toHaveCount(7);
  await expect(page.locator('.seat-chips')).toHaveText(Array(7).fill(/^(950|1\.000|1\.050) fichas$/));
  await expectFitsScreen(page);
  await expectAccessible(page);
  await page.goto('/');
  await expect(page.getByText('Partida de 7 pessoas.')).toBeVisible();
  expect(await offers(page, BET)).toBe(false);
});

test('the calculator answers for a fresh shoe, and explains bad input', async ({ page }) => {
  await page.goto('/blackjack/estrategia?mesa=cassino&mao=10,6&banca=10');
  await expect(page.locator('data[data-move=surrender]')).toHaveAttribute('value', '-0.500000');
  await expect(page.locator('data[data-move=stand]')).toHaveAttribute('value', /^-0\.54\d{4}$/);
  await expectAccessible(page);
  await page.getByLabel('Suas cartas').fill('K Q 5');
  await button(page, 'Calcular').click();
  await expect(page.getByText('Essa mão já passou de 21.')).toBeVisible();
  await page.goto('/blackjack/regras');
  await expectAccessible(page);
});

test("a retired shoe's seed matches its hash and rebuilds the first hand", async ({
  page,
  context,
  baseURL,
}) => {
  await page.goto('/blackjack');
  await decide(page, 'Aposta de 10');
  const firstCard = await page.locator('.own-hands .card').first().textContent();
  await link(page, 'Opções').click();
  const hash = await page.locator('code').textContent();

  const player = new FormClient(baseURL);
  player.cookie = `varanda=${(await playerCookie(context)).value}`;
  let table = await player.open('/blackjack');
  while (!table.text.includes('reembaralhado')) table = await player.press(table, /^(Pedir|Apostar)$/);

  await page.reload();
  await link(page, 'Refazer a ordem').click();
  const seed = await page.getByLabel('Semente').inputValue();
  expect(createHash('sha256').update(seed).digest('hex')).toBe(hash);
  await expect(page.getByRole('listitem')).toHaveCount(208);
  await expect(page.getByRole('listitem').first()).toHaveText(firstCard);
});

test('a broke player starts afresh', async ({ page, baseURL }) => {
  const player = new FormClient(baseURL);
  let table = await player.open('/blackjack');
  while (!table.has(/^Recomeçar/)) {
    const chips = Number(/Fichas: ([\d.]+)/.exec(table.text)[1].replace('.', ''));
    table = await player.press(table, /^(Pedir|Apostar)$/, { aposta: String(Math.min(500, chips)) });
  }
  await giveCookie(page, baseURL, player.cookie);
  for (const path of ['/', '/blackjack']) {
    await page.goto(path);
    expect(await offers(page, BET)).toBe(false);
  }
  await decideAny(page, [/^Recomeçar/]);
  await expect(page.getByText('Fichas: 1.000')).toBeVisible();
});

test(
  'on a phone on its side, the cloth and the bet are on the screen together',
  IN_BROWSER,
  async ({ page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await page.goto('/blackjack');
    await expect(page.locator('.cloth')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Apostar 50')).toBeInViewport({ ratio: 1 });
  },
);
