import { enterKey, showKey } from './support/key-steps';
import { beginDay, puzzleKept, test } from './support/offline';
import { button, find, hydrated, link, puzzleOf, saved, TODAY } from './support/play';
import { expect } from './support/test';

const [first, second, third] = puzzleOf(TODAY).answers;
const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));

test('a key’s link fills the field and leaves the address, and a visit leaves nothing', async ({
  page,
  newPhone,
}) => {
  const key = await showKey(page);
  const computer = await newPhone();
  await computer.goto(await page.locator('.key-link').textContent());
  await expect(computer.locator('input[name=chave]')).toHaveValue(
    key.normalize('NFD').replace(/\p{M}/gu, ''),
  );
  await expect(computer).toHaveURL('/entrar');
  await computer.locator('[name=publico]').check();
  await button(computer, 'Entrar').click();
  await expect(computer.getByText(/de visita/)).toBeVisible();
  // On KV a write also leaves a 30-second cookie, which names no player.
  const cookies = (await computer.context().cookies()).filter(({ name }) => name !== 'varanda-sync');
  expect(cookies).toMatchObject([{ name: 'varanda-visita', expires: -1 }]);
  await computer.goto('/soletra');
  await find(computer, first);
  await saved(computer);
  expect(await stored(computer)).not.toContain('soletra');
  await computer.goto('/');
  await button(computer, 'Sair deste aparelho').click();
  await expect(computer.getByRole('status')).toContainText('Você saiu');
  expect(await computer.context().cookies()).toEqual([]);
  expect(
    await computer.evaluate(async () => [localStorage.length, sessionStorage.length, await caches.keys()]),
  ).toEqual([0, 0, []]);
});

test('an iPhone is offered the key before installing, and gets the steps again after seeing it', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(navigator, { standalone: false });
    localStorage.setItem('varanda-days-played', 'one,two,three');
  });
  await page.goto('/soletra');
  await find(page, first);
  await saved(page);
  await page.goto('/');
  const offer = page.getByRole('complementary', { name: 'Varanda na tela inicial' });
  await offer.getByRole('button', { name: 'Ver a chave' }).click();
  await link(page, 'Já guardei').click();
  await expect(offer).toContainText('Adicionar à Tela de Início');
  await expect(button(page, 'Ver a chave')).toBeHidden();
  await button(page, 'Entendi').click();
  await page.reload();
  await hydrated(page);
  await expect(offer).toBeHidden();
});

test('a board in another tab follows a switch', async ({ page, context }) => {
  await page.goto('/soletra');
  await find(page, first);
  await saved(page);
  const tab = await context.newPage();
  await tab.goto('/entrar?ver=outra');
  await button(tab, 'Começar').click();
  await expect(page.getByRole('banner')).toContainText('Jogador 2');
  await expect(page.getByText('Pontuação: 0')).toBeVisible();
});

test('a switch waits for the words, and a copy shows only its own player', async ({
  page,
  newPhone,
  connection,
}) => {
  const key = await showKey(await newPhone());
  await beginDay(page, first);
  await page.context().route('**/api/soletra/palavras', (route) => route.abort());
  await page.evaluate(() => navigator.serviceWorker.getRegistration().then((worker) => worker.unregister()));
  await page.goto('/soletra');
  await find(page, second);
  await page.goto('/entrar');
  await hydrated(page);
  await page.locator('input[name=chave]').fill(key);
  await button(page, 'Entrar').click();
  await expect(page.getByText(/Sem conexão/)).toBeVisible();
  await page.context().unrouteAll();
  await enterKey(page, key);
  await page.getByLabel('Quem entrou com a chave').fill('Bia');
  await button(page, 'Manter os dois').click();
  await expect(link(page, /Jogando: Bia/)).toBeVisible();
  expect(await stored(page)).not.toContain(first.text);

  await page.goto('/soletra');
  await find(page, third);
  await saved(page);
  await puzzleKept(page, TODAY);
  connection.state = 'cut';
  await page.goto('/soletra');
  await expect(page.getByRole('banner')).toContainText('Bia');
  await expect(page.getByText(`Pontuação: ${third.points}`)).toBeVisible();
  connection.state = 0;
  await page.goto('/entrar');
  await button(page, 'Jogador 1').click();
  await expect(link(page, /Jogando: Jogador 1/)).toBeVisible();
  await page.goto('/soletra');
  await expect(page.getByText(`Pontuação: ${first.points + second.points}`)).toBeVisible();
});
