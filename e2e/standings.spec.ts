import { decide, decideAny, endMatch } from './support/cards';
import { catchUp, host, join } from './support/friends';
import { button, expectFitsScreen, link, sharedMessage } from './support/play';
import { expect, expectAccessible, test } from './support/test';

const shares = async (page) => (await page.content()).includes('/r/');

test('Trinta e Um: a leaver keeps their row, a latecomer joins the rematch, and the result stays', async ({
  page: ana,
  newPhone,
  scripted,
}) => {
  const [bia, caio] = [await newPhone({ scripted }), await newPhone({ scripted })];
  const address = await host(ana, '/trinta-e-um');
  await join(bia, address, 'Bia');
  await decide(ana, '+ Robô forte');
  await decide(ana, 'Começar');
  await decide(ana, 'Manter');
  await bia.goto(`${address}?ver=jogadores`);
  await button(bia, 'Sair da mesa').click();
  await expect(button(bia, 'Entrar')).toBeVisible();
  await catchUp(ana);
  await expect(ana.getByText('Bia saiu da mesa.')).toBeVisible();
  await expectFitsScreen(ana);
  await decide(ana, 'Nova rodada');
  await decide(ana, 'Manter');
  await endMatch(ana);
  await expect(ana.getByRole('rowheader', { name: 'Bia (saiu)' })).toBeVisible();
  const rows = await ana.locator('tbody tr').allTextContents();
  const result = await sharedMessage(ana);

  await caio.goto(address);
  await join(caio, address, 'Caio');
  expect([await shares(ana), await shares(caio)]).toEqual([true, false]);
  await decide(caio, 'Revanche');
  await catchUp(ana);
  await expect(button(ana, 'Manter')).toBeVisible();
  await expectFitsScreen(ana);
  await link(ana, 'Ver a partida anterior').click();
  await expect(ana.getByText('Partida anterior', { exact: true })).toBeVisible();
  await expect(ana.locator('tbody tr')).toHaveText(rows);
  await expect(button(ana, 'Revanche')).toBeHidden();
  await expectAccessible(ana);
  expect(await sharedMessage(ana)).toEqual(result);
});

test('Blackjack: the summary names the winner, and each seat shares only its own figures', async ({
  page: ana,
  newPhone,
  scripted,
}) => {
  const bia = await newPhone({ scripted });
  const address = await host(ana, '/blackjack');
  await join(bia, address, 'Bia');
  await decide(ana, 'Começar');
  await catchUp(bia);
  await decide(bia, 'Apostar 50');
  await decide(ana, 'Apostar 50');
  await bia.goto(`${address}?ver=jogadores`);
  await button(bia, 'Sair da mesa').click();
  await expect(button(bia, 'Entrar')).toBeVisible();
  await ana.reload();
  await decideAny(ana, ['Parar']);
  // Her own hand is the large one, and is not among the others.
  await expect(ana.getByRole('list', { name: 'Jogadores' })).toHaveCount(0);
  await expectFitsScreen(ana);

  await bia.goto(`${address}?ver=resumo`);
  await expect(bia.getByText(/(lidera|liderança), com saldo de/)).toBeVisible();
  await expect(bia.getByRole('rowheader', { name: 'Bia (saiu)' })).toBeVisible();
  await expect(bia.getByRole('heading', { name: 'Bia' })).toBeVisible();
  expect(await shares(bia)).toBe(true);
  await expectAccessible(bia);
  await link(bia, 'Ana').click();
  await expect(bia.getByRole('heading', { name: 'Ana' })).toBeVisible();
  await bia.reload();
  expect(await shares(bia)).toBe(false);
});
