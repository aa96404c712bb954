import type { Page } from '@playwright/test';
import { BET, chipsOf, decide, decideAny, endMatch, offers, standToTheEnd, winner } from './support/cards';
import { button, expectFitsScreen, hydrated, link } from './support/play';
import { expect, expectAccessible, isDrawn, LAYOUT, test } from './support/test';

const nameField = (page: Page, number: number) =>
  page.getByLabel(`Nome do jogador ${number}`, { exact: true });

async function typeNames(page: Page, game: string, names: string[]) {
  await page.goto(`/${game}/jogadores`);
  await page.getByLabel('Quantos jogadores?').selectOption(String(names.length));
  for (const [place, name] of names.entries()) await nameField(page, place + 1).fill(name);
}

async function seat(page: Page, game: string, names: string[]) {
  await typeNames(page, game, names);
  await decide(page, 'Começar');
}

/** Names of the greatest length and width, which differ only at the end. */
const longNames = (count: number) => Array.from({ length: count }, (_, at) => `${'W'.repeat(19)}${at}`);

async function expectNamesFit(page: Page) {
  await expectFitsScreen(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  const cutOff = await page
    .locator('.seats bdi')
    .evaluateAll((names) =>
      names.map(
        (name) => name.lastElementChild.getBoundingClientRect().right - name.getBoundingClientRect().right,
      ),
    );
  expect(cutOff.length).toBeGreaterThan(0);
  expect(Math.max(...cutOff), "pixels cut off a name's end").toBeLessThan(1);
}

test('Cassino outlasts the rules, the other chart, new seats and sitting out', async ({ page }) => {
  const expectVariant = (title: string) =>
    expect(button(page, title)).toHaveAttribute('aria-pressed', 'true');
  await page.goto('/blackjack?mesa=cassino');
  await link(page, 'Regras e estratégia').click();
  await link(page, 'Estratégia e calculadora').click();
  await link(page, 'Clássica').click();
  await link(page, 'Voltar à mesa').click();
  await link(page, 'Estatísticas').click();
  await link(page, 'Voltar à mesa').click();
  await link(page, 'Vários jogadores neste celular').click();
  await decide(page, 'Começar');
  await expectVariant('Cassino');

  await decide(page, 'Clássica');
  await expectVariant('Clássica');
  await decide(page, 'Cassino');
  await page.goto('/blackjack/regras');
  await link(page, 'Jogar').click();
  await decide(page, 'Ficar fora');
  await expectVariant('Cassino');
});

test('a repeated tap or key shows no hand, looking can be undone, and points wait', async ({
  page,
  scripted,
}) => {
  const faces = page.locator('.card:not(.back)');
  await seat(page, 'trinta-e-um', ['Ana', 'Bia', 'Caio']);
  const reveal = isDrawn(page) && (await button(page, 'Ver minhas cartas').boundingBox());
  await expectAccessible(page);
  await decide(page, 'Ver minhas cartas');
  await decide(page, 'Esconder cartas');
  await expect(faces).toHaveCount(0);
  await expect(page.getByRole('heading', { name: 'Vez de Ana' })).toBeVisible();
  await decide(page, 'Ver minhas cartas');
  if (reveal)
    expect((await page.locator('form.moves').boundingBox()).y).toBeGreaterThan(reveal.y + reveal.height);
  await decide(page, 'Manter');
  await decide(page, 'Ver minhas cartas');
  await decide(page, /^Trocar/);
  if (scripted) {
    await hydrated(page);
    await page.keyboard.press('c');
    await expect(button(page, 'Ver minhas cartas')).toBeVisible();
    await expect(page.locator('[aria-keyshortcuts]')).toHaveAttribute('aria-keyshortcuts', 'V');
    await page.keyboard.press('v');
    await expect(faces).toHaveCount(3);
  } else for (const name of ['Esconder e passar', 'Ver minhas cartas']) await decide(page, name);

  await decide(page, /^Trocar/);
  await expect(page.getByText('0 pts')).toHaveCount(3);
  await page.goto('/trinta-e-um?ver=placar');
  await expect(page.getByRole('table')).toHaveCount(0);
  await decide(page, 'Ver o resultado');
  await expect(page.getByText('2 pts').first()).toBeVisible();
});

test('whoever makes the last swap sees it before the winner, and the set-up remembers the target', async ({
  page,
}) => {
  await typeNames(page, 'trinta-e-um', ['Ana', 'Bia']);
  await page.getByLabel('Pontos para vencer').selectOption('4');
  await decide(page, 'Começar');
  do {
    for (const name of ['Ver minhas cartas', 'Manter', 'Ver minhas cartas', /^Trocar/])
      await decide(page, name);
    await expect(page.getByText(/^Você trocou/)).toBeVisible();
    await expect(page.getByText(/venceu|dividem|4 pts/)).toHaveCount(0);
    await decide(page, 'Ver o resultado');
  } while (await decideAny(page, ['Nova rodada']));
  await expect(winner(page)).toBeVisible();
  await link(page, 'Escolher jogadores').click();
  await expect(nameField(page, 2)).toHaveValue('Bia');
  await expect(page.getByLabel('Pontos para vencer')).toHaveValue('4');
});

test('a Blackjack group starts level, mends a name and ends, while the solo chips wait', async ({ page }) => {
  const rows = page.locator('tbody tr');
  async function playRound(seats: number) {
    for (let bets = 0; bets < seats; bets++) await decide(page, BET);
    await standToTheEnd(page);
  }
  await page.goto('/blackjack');
  do await playRound(1);
  while ((await chipsOf(page)) === 1000);
  const solo = await chipsOf(page);

  await seat(page, 'blackjack', ['Ana', 'Bai']);
  expect(await chipsOf(page)).toBe(1000);
  await playRound(2);
  await page.goto('/blackjack?ver=resumo');
  await expect(rows).toHaveCount(2);
  const mended = (await rows.allTextContents()).map((row) => row.replace('Bai', 'Bia'));
  await link(page, 'Nova partida').click();
  await link(page, 'Só corrigir um nome').click();
  await expect(button(page, 'Salvar os nomes')).toBeVisible();
  await nameField(page, 2).fill('Bia');
  await decide(page, 'Salvar os nomes');
  await endMatch(page, 'Estatísticas');
  await expect(winner(page)).toBeVisible();
  await expect(rows).toHaveText(mended);
  expect(await offers(page, BET)).toBe(false);
  await expectAccessible(page);

  await decide(page, 'Revanche');
  expect(await chipsOf(page)).toBe(1000);
  await playRound(2);
  await typeNames(page, 'blackjack', ['Caio', 'Davi']);
  await decide(page, 'Nova partida');
  await page.goto('/blackjack?ver=resumo');
  await expect(rows).toHaveText([/Caio.*1\.000/, /Davi.*1\.000/]);
  await decide(page, 'Encerrar partida');
  await decide(page, 'Voltar a jogar só');
  expect(await chipsOf(page)).toBe(solo);

  await seat(page, 'blackjack', ['Ana', 'Bia']);
  await page.goto('/blackjack/jogadores');
  await decide(page, 'Voltar a jogar só');
  expect(await chipsOf(page)).toBe(solo);
});

test('a stale form says so and keeps its names', async ({ page, context }) => {
  await typeNames(page, 'trinta-e-um', ['Ana', 'Bia']);
  const other = await context.newPage();
  await other.goto('/trinta-e-um');
  await decide(other, 'Jogar');
  await decide(page, 'Começar');
  await expect(page.getByText('O jogo já tinha avançado')).toBeVisible();
  await expect(nameField(page, 2)).toHaveValue('Bia');
  await decide(page, 'Nova partida');
  await expect(page.getByRole('heading', { name: 'Vez de Ana' })).toBeVisible();
});

test(
  'seven long names fit in Blackjack, and whose bet it is never waits for the cards',
  LAYOUT,
  async ({ page }) => {
    await seat(page, 'blackjack', longNames(7));
    for (let bets = 0; bets < 7; bets++) await decide(page, 'Apostar 50');
    // The first player draws until the turn passes, which is announced.
    while (!(await page.locator('.lead, .prompt').count())) await decide(page, 'Pedir');
    do await expectNamesFit(page);
    while (await decideAny(page, ['Parar']));
    const prompt = page.getByText(/^Vez de .* apostar\.$/);
    await expect(prompt).toBeVisible();
    expect(await prompt.evaluate((line) => line.closest('.after-turning'))).toBeNull();
  },
);

test('ten long names fit in Trinta e Um', LAYOUT, async ({ page }) => {
  await typeNames(page, 'trinta-e-um', longNames(10));
  for (let number = 3; number <= 10; number++)
    await page.getByLabel(`Tipo do jogador ${number}`).selectOption('facil');
  for (const name of ['Começar', 'Ver minhas cartas', 'Manter', 'Ver minhas cartas', 'Manter']) {
    await decide(page, name);
    await expectNamesFit(page);
  }
});
