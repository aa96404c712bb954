// Each secret was found by trying numbers until the shoe began with the cards in the comment beside it.
// They come out in this order: the player, the dealer, the player, the hole card, and then each draw.
import type { Page } from '@playwright/test';
import { decide } from '../support/cards';
import { gameWithSecret } from '../support/known-shoe';
import { type PlantedSite, startPlantedSite } from '../support/planted-site';
import { button, expectFitsScreen } from '../support/play';
import { expect, expectAccessible, LAYOUT, test } from '../support/test';

const COOKIE = 'k'.repeat(22);

// One worker plays them all, so that one server is started.
test.describe.configure({ mode: 'default' });

let site: PlantedSite;
test.beforeAll(async () => {
  site = await startPlantedSite();
});
test.afterAll(() => site.stop());

const expectChips = (page: Page, chips: string) =>
  expect(page.getByText(/^Fichas: /)).toHaveText(`Fichas: ${chips}`);

const expectCards = (page: Page, cards: string) =>
  expect(page.locator('.own-hands .card')).toHaveText(cards.split(' '));

async function expectResult(page: Page, headline: string, chips: string) {
  await expect(page.getByRole('heading', { name: headline, exact: true })).toBeVisible();
  await expectChips(page, chips);
}

async function deal(page: Page, secret: number, bet = '50') {
  await site.plant(gameWithSecret(COOKIE, secret));
  await page.context().addCookies([{ name: 'varanda', value: COOKIE, url: site.url }]);
  await page.goto(`${site.url}/blackjack`);
  await page.getByLabel('Aposta', { exact: true }).fill(bet);
  await decide(page, 'Apostar');
}

test('a split makes two hands, and each is doubled or paid on its own', async ({ page }) => {
  await deal(page, 45480); // 7♠ 9♣ 7♥ Q♥ 4♦ 10♣ J♠
  await expectChips(page, '950');
  await decide(page, 'Dividir');
  await expectCards(page, '7♠ 4♦ 7♥ 10♣');
  await expectChips(page, '900');
  await expect(button(page, 'Desistir')).toHaveCount(0);
  await expectFitsScreen(page);
  await expectAccessible(page);
  await decide(page, 'Dobrar');
  await expectCards(page, '7♠ 4♦ J♠ 7♥ 10♣');
  await expectChips(page, '850');
  await decide(page, 'Parar');
  await expectResult(page, 'Você ganhou 50 fichas!', '1.050');
  await expect(page.getByText('A banca fez 19. 1ª mão: ganhou. 2ª mão: perdeu.')).toBeVisible();
  await expectFitsScreen(page);
});

test('split aces take one card each, and their 21 pays even money', async ({ page }) => {
  await deal(page, 55093); // A♣ K♦ A♦ Q♦ K♣ K♣
  await decide(page, 'Dividir');
  await expectCards(page, 'A♣ K♣ A♦ K♣');
  await expectResult(page, 'Você ganhou 100 fichas!', '1.100');
});

test('a double wins twice the bet', async ({ page }) => {
  await deal(page, 43463); // 5♥ 6♥ 6♠ K♦ J♣ Q♦
  await decide(page, 'Dobrar');
  await expectCards(page, '5♥ 6♠ J♣');
  await expectResult(page, 'Você ganhou 100 fichas!', '1.100');
});

test('a double takes one card however low, and may stake the last chip', async ({ page }) => {
  await deal(page, 12900, '500'); // 6♠ K♥ 5♥ K♥ 3♥
  await decide(page, 'Dobrar');
  await expectCards(page, '6♠ 5♥ 3♥');
  await expectResult(page, 'Você perdeu 1.000 fichas', '0');
  await expect(button(page, /^Recomeçar/)).toBeVisible();
});

test("insurance pays 2 to 1 against the dealer's blackjack", async ({ page }) => {
  await deal(page, 307); // Q♦ A♦ Q♦ Q♥
  await expect(page.getByText('Seguro por 25 fichas?')).toBeVisible();
  expect(await page.content()).not.toContain('dama de copas');
  await expectFitsScreen(page);
  await expectAccessible(page);
  await decide(page, 'Fazer seguro');
  await expect(page.getByRole('img', { name: 'dama de copas' })).toBeVisible();
  await expectResult(page, 'Ficou no zero a zero', '1.000');
  await expect(page.getByText('A banca tinha blackjack. Seguro: +50.')).toBeVisible();
});

test('without insurance, the same cards lose the bet', async ({ page }) => {
  await deal(page, 307);
  await decide(page, 'Sem seguro');
  await expectResult(page, 'Você perdeu 50 fichas', '950');
});

test('insurance is lost when the dealer has no blackjack, and the hand plays on', async ({ page }) => {
  await deal(page, 1362); // J♦ A♣ Q♠ 7♠
  await decide(page, 'Fazer seguro');
  await expect(page.getByText('o seguro se perdeu')).toBeVisible();
  await expectChips(page, '925');
  await decide(page, 'Parar');
  await expectResult(page, 'Você ganhou 25 fichas!', '1.025');
});

test('a surrender returns half of the bet', async ({ page }) => {
  await deal(page, 409); // 10♠ J♦ 6♠ 10♣
  await decide(page, 'Desistir');
  await expectCards(page, '10♠ 6♠');
  await expectResult(page, 'Você perdeu 25 fichas', '975');
});

test('a blackjack pays 3 to 2', async ({ page }) => {
  await deal(page, 614); // A♣ 10♥ Q♠ 9♥
  await expectResult(page, 'Você ganhou 75 fichas!', '1.075');
});

test('training counts the cards, says why, and remembers the mistake for a drill', async ({ page }) => {
  await deal(page, 45480); // 7♠ 9♣ 7♥ Q♥
  await decide(page, 'Modo treino: desligado');
  await decide(page, 'Contar');
  await expect(page.locator('.hi-lo')).toHaveText('Hi-Lo 0 Real 0,0');
  await button(page, 'Dica').click();
  // 95 of the 205 unseen cards are from 8 to king.
  await expect(page.getByText(/^Pedir estoura em 46% das vezes/)).toBeVisible();
  await expectFitsScreen(page);
  await decide(page, 'Parar');
  await expect(page.getByRole('status')).toContainText(/O melhor era “Pedir”.*Pedir estoura em 46%/);
  await expect(page.locator('.hi-lo')).toHaveText('Hi-Lo −1 Real −0,3');
  await expectFitsScreen(page);
  await page.getByRole('link', { name: 'Sair da mesa' }).click();
  await expect(page.getByRole('listitem')).toContainText(/Era “Pedir”.*“Parar”.*custa 5 fichas/);
  await page.getByRole('link', { name: 'Treinar essas mãos' }).click();
  await expect(page.getByRole('heading', { name: 'Você tem 14 e a banca mostra 9' })).toBeVisible();
});

test("large text hides neither the dealer's ranks nor the chips", LAYOUT, async ({ page }) => {
  await deal(page, 43463); // 5♥ 6♥ 6♠ K♦ J♣ Q♦
  await decide(page, 'Dobrar');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [width, scale] of [
    [360, 150],
    [320, 100],
    [320, 200],
  ]) {
    await page.setViewportSize({ width, height: 640 });
    const { overflow, lefts, cardWidth } = await page.evaluate((size) => {
      document.documentElement.style.fontSize = `${size}%`;
      const cards = [...document.querySelectorAll('.dealer .card')].map((card) =>
        card.getBoundingClientRect(),
      );
      return {
        overflow: document.documentElement.scrollWidth - innerWidth,
        lefts: cards.map(({ left }) => left),
        cardWidth: cards[0].width,
      };
    }, scale);
    expect(overflow).toBeLessThanOrEqual(0);
    expect(lefts[1] - lefts[0]).toBeGreaterThan(cardWidth / 2);
  }
});
