import type { Page } from '@playwright/test';
import { host, join } from './support/friends';
import { button, find, hydrated, puzzleOf, send, sharedMessage, TODAY } from './support/play';
import { expect, expectAccessible, IN_BROWSER, test } from './support/test';

const [word] = puzzleOf(TODAY).answers;

async function transferLink(page: Page) {
  await page.goto('/levar');
  await button(page, 'Gerar link').click();
  return (await sharedMessage(page)).address;
}

async function bringGame(page: Page, address: string) {
  await page.goto(address);
  await button(page, 'Trazer meu jogo').dblclick();
  await expect(page.getByRole('status')).toContainText('jogam juntos');
}

test('erasing on one phone vacates the seat of both, and kills an open link', async ({ page, newPhone }) => {
  const [other, friend] = [await newPhone(), await newPhone()];
  const table = await host(page, '/trinta-e-um');
  await bringGame(other, await transferLink(page));
  const open = await transferLink(page);
  await other.goto('/privacidade?ver=apagar');
  await button(other, 'Apagar tudo').click();
  await expect(other.getByRole('status')).toHaveText('Seus dados foram apagados.');

  await page.goto(table);
  await expect(button(page, 'Entrar')).toBeVisible();
  await friend.goto(open);
  await expect(friend.getByRole('heading', { name: 'Este link não vale mais' })).toBeVisible();
  await join(friend, table, 'Ana');
  await expect(button(friend, 'Começar')).toBeVisible();
});

test('a merge asks which game stays, serves one phone, and can be undone by signing out', async ({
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

  const address = await transferLink(page);
  await other.goto(address);
  await expect(other.getByRole('radio', { name: /Do outro aparelho 2 rodadas/ })).toBeChecked();
  await expect(other.getByText(/encerra o Soletra de hoje/)).toBeVisible();
  await expectAccessible(other);
  await other.getByRole('radio', { name: /Deste aparelho 1 rodada/ }).check();
  await button(other, 'Trazer meu jogo').click();
  await expect(other.getByRole('status')).toContainText('jogam juntos');
  await page.goto('/trinta-e-um');
  await expect(page.getByRole('banner')).toContainText('Rodada 1');
  await third.goto(address);
  await expect(third.getByRole('heading', { name: 'Este link já foi usado' })).toBeVisible();

  await other.goto('/levar');
  await button(other, 'Desconectar outros aparelhos').click();
  await button(other, 'Desconectar').click();
  await expect(other.getByRole('status')).toContainText('só este aparelho');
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
    ['/blackjack', () => button(page, 'Apostar').click()],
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
