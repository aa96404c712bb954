import { puzzleKept, test } from './support/offline';
import { button, find, hydrated, link, puzzleOf, saved, TODAY } from './support/play';
import { onServer } from './support/player-cookie';
import { DEFAULT_NOW, expect } from './support/test';

const [first, second] = puzzleOf(TODAY).answers;

async function begin(page) {
  await page.goto('/soletra');
  await hydrated(page);
  await find(page, first);
  await saved(page);
  await puzzleKept(page, TODAY);
}

async function reopenOffline(page, line) {
  line.state = 'cut';
  await page.context().setOffline(true);
  await page.goto('/soletra');
  await hydrated(page);
}

test('a day that was ended is ended offline too', async ({ page, line }) => {
  await begin(page);
  await page.goto('/soletra?ver=sair');
  await button(page, 'Encerrar').click();
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toMatch(/ended\\":true/);
  await reopenOffline(page, line);
  await expect(page.getByText(`Pontuação total: ${first.points}`)).toBeVisible();
});

test("after an erasure elsewhere, the next page drops the phone's words, and new ones count", async ({
  page,
  context,
  line,
}) => {
  await begin(page);
  const elsewhere = await onServer(page);
  await elsewhere.press(await elsewhere.open('/privacidade?ver=apagar'), 'Apagar tudo');
  await link(page, 'Varanda: início').click();
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).not.toContain(first.text);
  await reopenOffline(page, line);
  await find(page, second);
  line.state = 0;
  await context.setOffline(false);
  await saved(page);
  await page.reload();
  await expect(page.getByText(`Pontuação: ${second.points}`)).toBeVisible();
  await expect(page.getByText(`Última palavra: ${second.text}`)).toBeVisible();
});

test('a copy that was never played notices midnight', async ({ page, context, line }) => {
  await context.clock.setSystemTime(DEFAULT_NOW);
  await page.goto('/soletra');
  await puzzleKept(page, TODAY);
  await context.clock.setSystemTime('2026-12-26T12:00:00Z');
  await reopenOffline(page, line);
  await expect(link(page, /Já saiu um novo Soletra/)).toBeVisible();
});
