import type { Page } from '@playwright/test';
import {
  button,
  expectFitsScreen,
  find,
  lineOf,
  link,
  puzzleOf,
  send,
  TODAY,
  wordField,
} from './support/play';
import { expect, expectAccessible, IN_BROWSER, LAYOUT, setNow, test } from './support/test';

const { answers } = puzzleOf(TODAY);
const [first] = answers;
const longest = answers.at(-1);
const inHand = (page: Page) => page.locator('.in-hand');

test('a day is finished by clues alone', async ({ page }) => {
  const byLine = new Map(answers.map((answer) => [lineOf(answer), answer]));
  await page.goto('/soletra');
  await button(page, 'Pista').click();
  for (let left = answers.length; left > 1; left--) {
    const answer = byLine.get(await inHand(page).locator('.clue-text span').textContent());
    await find(page, answer);
    await expect(inHand(page)).not.toContainText(lineOf(answer));
    await button(page, 'Pista').click();
  }
  const last = byLine.get(await inHand(page).locator('.clue-text span').textContent());
  await expectFitsScreen(page);
  await expectAccessible(page);
  await send(page, last.key);
  const total = answers.reduce((sum, { points }) => sum + points, 0);
  await expect(page.getByText(`Pontuação total: ${total}`)).toBeVisible();
});

test(
  'the list gives a clue, then first letters, and meanings, and nothing unasked',
  IN_BROWSER,
  async ({ page }) => {
    const bodies: string[] = [];
    await page.route('**/*', async (route) => {
      const response = await route.fetch({ maxRedirects: 0 });
      bodies.push(await response.text());
      await route.fulfill({ response });
    });
    await page.goto('/soletra');
    await find(page, first);
    await wordField(page).fill('ab');
    await button(page, '2 Palavras').click();
    await link(page, first.text).click();
    await expect(page.getByRole('status')).toContainText(lineOf(first));
    await button(page, `(${longest.key.length} letras)`).last().click();
    await expect(page.getByRole('status')).toHaveText(
      `Pista: ${longest.key.length} letras ${lineOf(longest)}`,
    );
    await expect(page.locator('.words [aria-current]')).toBeInViewport();
    await expectAccessible(page);
    await button(page, 'Ver o começo').click();
    const start = `Pista: ${longest.key.slice(0, 3).toUpperCase()}`;
    await expect(page.getByRole('status')).toContainText(start);
    await link(page, 'Voltar ao jogo').click();
    await expect(wordField(page)).toHaveValue('ab');
    await page.reload();
    await expect(inHand(page)).toContainText(start);
    await page.goto('/soletra?ver=lista&item=1');
    await page.goto('/soletra?ver=dicas');
    await page.unrouteAll({ behavior: 'wait' });
    expect(answers.filter((one) => bodies.some((body) => body.includes(lineOf(one))))).toEqual([
      first,
      longest,
    ]);

    await page.goto('/soletra?ver=sair');
    await button(page, 'Encerrar').click();
    const best = answers.filter(({ pangram }) => pangram).at(-1);
    await expect(page.getByText(lineOf(best)).first()).toBeInViewport({ ratio: 1 });
  },
);

test('the rank opens the ladder, and the board fits a phone on its side', LAYOUT, async ({ page }) => {
  await page.goto('/soletra');
  await page.locator('summary').click();
  const steps = page.getByRole('list', { name: 'Níveis' }).getByRole('listitem');
  const total = answers.reduce((sum, { points }) => sum + points, 0);
  await expect(steps.first()).toHaveText(`Abelha-rainha ${total} pontos`);
  await expect(steps.nth(1)).toHaveText(`Gênio ${Math.ceil(total * 0.6)} pontos`);
  await expectAccessible(page);
  await page.mouse.click(180, 600);
  await expect(steps).toHaveCount(0);
  await page.setViewportSize({ width: 640, height: 360 });
  await expectFitsScreen(page);
});

test('a clue and a refusal fit a short phone, and leave the hive where it was', LAYOUT, async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 520 });
  await page.goto('/soletra');
  await page.evaluate(() => document.fonts.ready);
  const hive = await page.locator('.hive').boundingBox();
  await button(page, 'Pista').click();
  await expect(inHand(page)).toContainText(lineOf(first));
  await send(page, first.key[0]);
  await expect(page.getByRole('status')).toHaveText('Tem menos de 4 letras.');
  await expectFitsScreen(page);
  expect(await page.locator('.hive').boundingBox()).toEqual(hive);
});

test('one button gives a clue, its first letters and another clue, and keeps the draft', async ({ page }) => {
  await page.goto('/soletra');
  await wordField(page).fill('ab');
  await button(page, 'Pista').click();
  await expect(inHand(page)).toHaveText(`Pista: 4 letras ${lineOf(first)}`);
  await button(page, 'Ver o começo').click();
  await expect(inHand(page)).toContainText(`${first.key.slice(0, 3).toUpperCase()}…`);
  await button(page, 'Outra pista').click();
  await expect(inHand(page)).toContainText(lineOf(longest));
  await expect(wordField(page)).toHaveValue('ab');
});

test('long words, many lengths and large text all fit', LAYOUT, async ({ page, context }) => {
  await setNow(context, '2027-06-06T15:00:00Z');
  await page.goto('/soletra');
  const word = puzzleOf('2027-06-06').answers.at(-1);
  await find(page, word);
  await link(page, `Última palavra: ${word.text}`).click();
  await expect(page.getByRole('status')).toContainText(lineOf(word));
  expect((await link(page, word.text).boundingBox()).height).toBeLessThan(50);
  await page.goto('/soletra?ver=dicas');
  await button(page, 'Mostrar dicas').click();
  expect((await page.locator('td').first().boundingBox()).width).toBeGreaterThan(30);

  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/soletra?aviso=unlisted');
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  const notice = await page.getByRole('status').locator('p').boundingBox();
  expect(notice.y + notice.height).toBeLessThanOrEqual((await wordField(page).boundingBox()).y + 0.5);
  await expectAccessible(page);
});
