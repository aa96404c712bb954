import type { Page } from '@playwright/test';
import { decide, decideAny, offers } from './support/cards';
import { host, join } from './support/friends';
import { button, hydrated, puzzleOf, TODAY, wordField } from './support/play';
import { expect, test } from './support/test';
import { type Swap, translate } from './support/translator';

const SWAPS: Swap[] = ['replace', 'insert-and-remove'];

async function openTranslated(page: Page, path: string, swap?: Swap) {
  await page.goto(path);
  await hydrated(page);
  await translate(page, swap);
}

/** Expects a page that has been translated all along to read as it does when opened afresh. */
async function expectUpToDate(page: Page, part = 'main') {
  const fresh = await page.context().newPage();
  await fresh.goto(page.url());
  await hydrated(fresh);
  await translate(fresh);
  await expect(page.locator(part)).toHaveText(await fresh.locator(part).textContent());
  await fresh.close();
}

test('Soletra keeps its rank line and score, and its letters and words stay as they are', async ({
  page,
}) => {
  await openTranslated(page, '/soletra');
  const { answers } = puzzleOf(TODAY);
  const rankLine = page.locator('.rank summary');
  let score = 0;
  for (const { key, text, points } of answers.slice(0, 4)) {
    const before = await rankLine.textContent();
    await wordField(page).fill(key);
    await button(page, 'ENVIAR').click();
    score += points;
    await expect(page.locator('.points')).toHaveText(`PONTUAÇÃO: ${score}`);
    await expect(rankLine).not.toHaveText(before);
    await expect(page.getByRole('status').locator('span')).toHaveText(text);
  }
  await expect(page.locator('.hive font')).toHaveCount(0);
  await button(page, '2 PALAVRAS').click();
  await page.getByRole('link', { name: answers[0].text }).first().click();
  await expect(page.locator('.meaning b').first()).toHaveText(answers[0].text.split('/')[0]);
  await page.locator('[name=pista]').first().click();
  await expect(page.getByRole('status')).toContainText(/letras/i);
  await page.getByRole('link', { name: 'VOLTAR AO JOGO' }).click();
  await expect(page.locator('.points')).toHaveText(`PONTUAÇÃO: ${score}`);
});

for (const swap of SWAPS) {
  test(`Blackjack is played under a translator that works by ${swap}`, async ({ page }) => {
    await openTranslated(page, '/blackjack', swap);
    for (let round = 0; round < 2; round++) {
      await decide(page, 'APOSTAR 50');
      while (await decideAny(page, ['PARAR']));
    }
    await expect(page.locator('.card font')).toHaveCount(0);
    await expectUpToDate(page);
  });
}

test('Trinta e Um is played from its welcome to its final table', async ({ page }) => {
  await openTranslated(page, '/trinta-e-um');
  for (const name of ['JOGAR', 'MANTER', 'NOVA RODADA', /^TROCAR/]) await decide(page, name);
  await expect(page.locator('bdi').first()).toHaveText('Você');
  await expectUpToDate(page);
  await openTranslated(page, '/trinta-e-um?ver=placar');
  await decide(page, 'ENCERRAR PARTIDA');
  await expect(page.getByText('FIM DE PARTIDA')).toBeVisible();
  await decide(page, 'REVANCHE');
  expect(await offers(page, 'MANTER')).toBe(true);
});

test('a table goes on when its countdown ends', async ({ page: ana, newPhone }) => {
  const [bia, address] = [await newPhone({ scripted: false }), await host(ana, '/trinta-e-um')];
  await join(bia, address, 'Bia');
  await ana.clock.install();
  await openTranslated(ana, address);
  await expect(ana.locator('.table-code h2 font, bdi font')).toHaveCount(0);
  await decide(ana, 'COMEÇAR');
  await decide(ana, 'MANTER');
  await expect(ana.getByRole('timer')).toBeVisible();
  await ana.clock.fastForward(61_000);
  await expect(button(ana, 'PULAR A VEZ DE BIA')).toBeVisible();
  await bia.reload();
  await decide(bia, 'Manter');
  await expect(button(ana, 'NOVA RODADA')).toBeVisible();
});

for (const swap of SWAPS) {
  test(`text beside other nodes can be changed, preceded and removed after ${swap}`, async ({ page }) => {
    await openTranslated(page, '/privacidade', swap);
    const line = await page.evaluateHandle(() => {
      const texts = ['um ', 'dois ', 'três'].map((text) => new Text(text));
      const parent = document.body.appendChild(document.createElement('address'));
      parent.append(...texts);
      return { parent, texts };
    });
    await expect(page.locator('address')).toHaveText('UM DOIS TRÊS');
    // The three things that React does to a text node.
    await line.evaluate(({ parent, texts: [first, second, third] }) => {
      first.nodeValue = 'zero ';
      parent.removeChild(second);
      parent.insertBefore(new Text('e '), third);
    });
    await expect(page.locator('address')).toHaveText('ZERO E TRÊS');
  });
}
