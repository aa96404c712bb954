import { beginDay, keptText, offlineHeading, puzzleKept, test } from './support/offline';
import { button, find, hydrated, link, puzzleOf, TODAY } from './support/play';
import { onServer } from './support/player-cookie';
import { DEFAULT_NOW, expect } from './support/test';

const [first, second] = puzzleOf(TODAY).answers;

async function eraseElsewhere(page) {
  const elsewhere = await onServer(page);
  await elsewhere.press(await elsewhere.open('/privacidade?ver=apagar'), 'Apagar tudo');
}

async function reopenOffline(page, connection) {
  connection.state = 'cut';
  await page.context().setOffline(true);
  await page.goto('/soletra');
  await hydrated(page);
}

test('a day that was ended is ended offline too', async ({ page, connection }) => {
  await beginDay(page, first);
  await page.goto('/soletra?ver=sair');
  await button(page, 'Encerrar').click();
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toMatch(/ended\\":true/);
  await reopenOffline(page, connection);
  await expect(page.getByText(`Pontuação total: ${first.points}`)).toBeVisible();
});

for (const address of ['/', '/blackjack', '/turma'])
  test(`after an erasure elsewhere, ${address} clears the phone's words and copies`, async ({
    page,
    connection,
  }) => {
    await beginDay(page, first);
    await eraseElsewhere(page);
    await page.goto(address);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(first.text);
    await expect.poll(() => keptText(page, `/soletra/${TODAY}`)).toBe('');
    connection.state = 'cut';
    await page.goto('/soletra');
    await expect(offlineHeading(page)).toBeVisible();
  });

test('words found after that clearing stay, through other pages, and count', async ({
  page,
  context,
  connection,
}) => {
  await beginDay(page, first);
  await eraseElsewhere(page);
  await page.reload();
  await puzzleKept(page, TODAY);
  await reopenOffline(page, connection);
  await find(page, second);
  await page.goto('about:blank');
  connection.state = 0;
  await context.setOffline(false);
  await page.goto('/');
  await expect(page.getByText(/ 1\/\d+ palavras/)).toBeVisible();
  await page.goto('/soletra?ordem=');
  await expect(page.getByText(`Última palavra: ${second.text}`)).toBeVisible();
});

test('a copy that was never played notices midnight', async ({ page, context, connection }) => {
  await context.clock.setSystemTime(DEFAULT_NOW);
  await page.goto('/soletra');
  await puzzleKept(page, TODAY);
  await context.clock.setSystemTime('2026-12-26T12:00:00Z');
  await reopenOffline(page, connection);
  await expect(link(page, /Já saiu um novo Soletra/)).toBeVisible();
});
