import type { Page } from '@playwright/test';
import { host, join } from './support/friends';
import { askToMerge, enterKey, showKey } from './support/key-steps';
import { button, find, hydrated, puzzleOf, send, TODAY } from './support/play';
import { expect, expectAccessible, IN_BROWSER, test } from './support/test';

const [word] = puzzleOf(TODAY).answers;

test('erasing on one phone vacates the seat of both, and voids the key', async ({ page, newPhone }) => {
  const [other, friend] = [await newPhone(), await newPhone()];
  const table = await host(page, '/trinta-e-um');
  const key = await showKey(page);
  await enterKey(other, key);
  await expect(other.getByRole('status')).toContainText('neste aparelho');
  await other.goto('/privacidade?ver=apagar');
  await button(other, 'Apagar tudo').click();
  await expect(other.getByRole('status')).toHaveText('Seus dados foram apagados.');

  await page.goto(table);
  await expect(button(page, 'Entrar')).toBeVisible();
  await enterKey(friend, key);
  await expect(friend.getByText(/Essa chave não serve/)).toBeVisible();
  await join(friend, table, 'Ana');
  await expect(button(friend, 'Começar')).toBeVisible();
});

test('a merge asks which game stays, and signing the others out voids the key', async ({
  page,
  newPhone,
}) => {
  const [other, third] = [await newPhone(), await newPhone()];
  async function playRounds(phone: Page, rounds: number) {
    await phone.goto('/trinta-e-um');
    for (let round = 0; round < rounds; round++) {
      await button(phone, round === 0 ? 'Jogar' : 'Nova rodada').click();
      await button(phone, 'Manter').click();
      await expect(button(phone, 'Nova rodada')).toBeVisible();
    }
  }
  await playRounds(page, 2);
  await playRounds(other, 1);
  await page.goto('/soletra?ver=sair');
  await button(page, 'Encerrar').click();
  await expect(button(page, 'Encerrar')).toBeHidden();

  const key = await showKey(page);
  await askToMerge(other, key);
  await expect(other.getByRole('radio', { name: /Do outro aparelho 2 rodadas/ })).toBeChecked();
  await expect(other.getByText(/encerra o Soletra de hoje/)).toBeVisible();
  await expectAccessible(other);
  await other.getByRole('radio', { name: /Deste aparelho 1 rodada/ }).check();
  await button(other, 'Juntar').click();
  await expect(other.getByRole('status')).toContainText('são um só');
  await page.goto('/trinta-e-um');
  await expect(page.getByRole('banner')).toContainText('Rodada 1');

  await other.goto('/levar');
  await button(other, 'Desconectar outros aparelhos').click();
  await button(other, 'Desconectar').click();
  await expect(other.getByRole('status')).toContainText('só este aparelho');
  await enterKey(third, key);
  await expect(third.getByText(/Essa chave não serve/)).toBeVisible();
  await page.goto('/soletra');
  await find(page, word);
  await other.goto('/soletra');
  await expect(button(other, 'Enviar')).toBeHidden();
});

test('where cookies are not kept, every game says so', IN_BROWSER, async ({ page, context, scripted }) => {
  // Redirects cannot be routed, so each one becomes a page that moves on by itself.
  await context.route('**/*', async (route) => {
    const response = await route.fetch({ maxRedirects: 0 });
    await context.clearCookies();
    const { 'set-cookie': _, ...headers } = response.headers();
    const isRedirect = headers.location && route.request().isNavigationRequest();
    await route.fulfill(
      isRedirect
        ? { contentType: 'text/html', headers: { refresh: `0;url=${headers.location}` } }
        : { response, headers },
    );
  });
  for (const [path, play] of [
    ['/soletra', () => send(page, word.key)],
    ['/blackjack', () => button(page, 'Apostar 50').click()],
    ['/trinta-e-um', () => button(page, 'Jogar').click()],
    ['/trinta-e-um', () => button(page, 'Jogar com amigos').click()],
  ] as const) {
    await page.goto(path);
    if (scripted) await hydrated(page);
    await play();
    await expect(page.getByText(/Permita cookies deste site/)).toBeVisible();
  }
  await context.unrouteAll({ behavior: 'ignoreErrors' });
});
