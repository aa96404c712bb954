// Each secret was found by trying numbers until the shoe began with the cards in the comment beside it.
// They come out in this order: the player, the dealer, the player, the hole card, and then each draw.
import type { Page } from '@playwright/test';
import { decide, setTraining, standToTheEnd } from '../support/cards';
import { gameWithSecret } from '../support/known-shoe';
import { type PlantedSite, startPlantedSite } from '../support/planted-site';
import { button, expectFitsScreen, link, sharedMessage } from '../support/play';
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
  await decide(page, `Aposta de ${bet}`);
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
  await setTraining(page, 'Treinar e contar as cartas');
  await expect(page.locator('.card-count')).toHaveText('Contagem 0 (0,0 por baralho)');
  await button(page, 'Dica').click();
  // 95 of the 205 unseen cards are from 8 to king.
  await expect(page.getByText(/^Pedir estoura em 46% das vezes/)).toBeVisible();
  await expectFitsScreen(page);
  await decide(page, 'Parar');
  await expect(page.getByRole('status')).toContainText(/O melhor era “Pedir”.*Pedir estoura em 46%/);
  await expect(page.locator('.card-count')).toHaveText('Contagem −1 (−0,3 por baralho)');
  await expectFitsScreen(page);
  await page.getByRole('link', { name: 'Sair da mesa' }).click();
  await expect(page.getByRole('listitem')).toContainText(/Era “Pedir”.*“Parar”.*custa 5 fichas/);
  await page.getByRole('link', { name: 'Treinar essas mãos' }).click();
  await expect(page.getByRole('heading', { name: 'Você tem 14 e a banca mostra 9' })).toBeVisible();
});

test('ten hands make a run, whose record is kept and shared', async ({ page, newPhone }) => {
  // A planted player does not create the secret that signs links, but a real one does.
  const friend = await newPhone();
  await friend.goto(`${site.url}/blackjack`);
  await decide(friend, 'Apostar 50');
  await deal(page, 614, '10'); // A♣ 10♥ Q♠ 9♥
  await expect(link(page, 'Ganhou 1 de 1')).toBeVisible();
  let wins = 1;
  for (let hand = 2; hand <= 10; hand++) {
    await decide(page, 'Apostar 10');
    await standToTheEnd(page);
    wins += await page.getByRole('heading', { name: /^Você ganhou/ }).count();
  }
  const record = `${wins} vitórias em 10 mãos`;
  await expect(page.getByRole('status')).toContainText(`Novo recorde: ${record}!`);
  await expectFitsScreen(page);
  await expectAccessible(page);
  await link(page, 'Compartilhar').click();
  await expectAccessible(page);
  const { text, address } = await sharedMessage(page);
  expect(text).toContain(` ${wins}/10`);
  await friend.goto(address);
  await expect(friend.getByRole('heading', { name: `${wins} vitórias` })).toBeVisible();

  await page.goto(site.url);
  await expect(page.getByText(`Recorde: ${record}.`)).toBeVisible();
  await button(page, 'Apostar 10').click();
  await expect(page.locator('.run-corner')).toHaveText(/^(Série de dez mãos|Ganhou \d\u00a0de\u00a01 )/);
  await expect(page.getByText('Novo recorde')).toHaveCount(0);
});

test('a rank that the browser enlarges still leaves room for both suits', LAYOUT, async ({ page }) => {
  await deal(page, 409); // 10♠ J♦ 6♠ 10♣
  const spare = await page
    .locator('.own-hands .card')
    .first()
    .evaluate((card: HTMLElement) => {
      card.style.fontSize = `${2 * Number.parseFloat(getComputedStyle(card).fontSize)}px`;
      const rank = Number.parseFloat(getComputedStyle(card).lineHeight);
      const [small, large] = ['::before', '::after'].map((suit) =>
        Number.parseFloat(getComputedStyle(card, suit).height),
      );
      return card.offsetHeight - rank - small - large;
    });
  expect(spare).toBeGreaterThanOrEqual(0);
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
