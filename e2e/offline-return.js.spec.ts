import { beginDay, keptText, puzzleKept, test } from './support/offline';
import { button, link, puzzleOf, TODAY } from './support/play';
import { onServer } from './support/player-cookie';
import { expect } from './support/test';

const [first, second] = puzzleOf(TODAY).answers;

/** On a network that answers at once, a copy shows only if the worker did not wait for it. */
async function comeBack(page) {
  await page.goto('about:blank');
  return (await (await page.goto('/soletra')).text()).includes('data-copy="') ? 'copy' : 'real page';
}

test("coming back shows the copy with the turma's link, and then another device's words", async ({
  page,
}) => {
  await page.goto('/turma');
  await page.locator('[name=turma]').fill('Família');
  await page.locator('[name=nome]').fill('Ana');
  await button(page, 'Criar turma').click();
  await page.waitForURL(/turma\/\w+/);
  await beginDay(page, first);
  const elsewhere = await onServer(page);
  await elsewhere.press(await elsewhere.open('/soletra'), 'Enviar', { palavra: second.key });
  expect(await comeBack(page)).toBe('copy');
  await expect(link(page, 'Sua turma')).toBeVisible();
  await expect(page.getByText('Palavras encontradas: 2/')).toBeVisible();
  expect(await (await page.reload()).text()).not.toContain('data-copy="');
});

test('a day that was ended here comes back as the real page', async ({ page }) => {
  await beginDay(page, first);
  await page.goto('/soletra?ver=sair');
  await button(page, 'Encerrar').click();
  await expect(page.getByText(`Pontuação total: ${first.points}`)).toBeVisible();
  expect(await comeBack(page)).toBe('real page');
});

test('a phone whose clock stood still is told of the new day, and then gets it', async ({
  page,
  connection,
}) => {
  await beginDay(page, first);
  connection.now = '2026-12-26T15:00:00Z';
  await comeBack(page);
  await expect(link(page, /Já saiu um novo Soletra/)).toBeVisible();
  await expect.poll(() => keptText(page, '/permit')).toContain('2026-12-26');
  expect(await comeBack(page)).toBe('real page');
  await expect(page.getByRole('banner')).toContainText('26 de dezembro');
});

test('a first visit that is left before the worker has started is kept', async ({ page, connection }) => {
  // With its timers stopped, the page never reaches the pause in which it would start the worker.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto('/soletra');
  expect(connection.asked).not.toContain('/sw.js');
  await page.goto('about:blank');
  await page.goto('/manifest.webmanifest');
  await puzzleKept(page, TODAY);
});

test("with no network, a copy marks the friend's score that its address has", async ({
  page,
  connection,
}) => {
  await beginDay(page, first);
  connection.state = 'cut';
  expect(await (await page.goto(`/soletra/${TODAY}?amigo=96`)).text()).toContain('data-copy="');
  await expect(page.locator('.friend-mark')).toHaveCount(1);
  await page.goto('/soletra');
  await expect(page.getByText('Palavras encontradas: 1/')).toBeVisible();
  await expect(page.locator('.friend-mark')).toHaveCount(0);
});
