// A match at a table of three, from the host's choices to the rematch, and what an absence does to it.
import type { Page } from '@playwright/test';
import { BET, chipsOf, decide, decideAny, offers, winner } from './support/cards';
import { choose, host, join } from './support/friends';
import { button, expectFitsScreen, link } from './support/play';
import { playerAt } from './support/players';
import { expect, setNow, test } from './support/test';

async function tableOfThree(newPhone: () => Promise<Page>, path: string) {
  const phones = [await newPhone(), await newPhone(), await newPhone()];
  const address = await host(phones[0], path);
  await join(phones[1], address, 'Bia');
  await join(phones[2], address, 'Caio');
  return { phones, address };
}

/** Each phone in turn presses the first of `names` that it is offered, if any. */
async function eachPresses(phones: Page[], ...names: (string | RegExp)[]) {
  for (const phone of phones) {
    await phone.reload();
    await decideAny(phone, names);
  }
}

async function skipCaio(ana: Page) {
  await setNow(ana.context(), '2026-12-25T15:01:30Z');
  await ana.reload();
  await decide(ana, 'Pular a vez de Caio');
}

test('guests see the choices, and at the target every phone has one winner and Revanche', async ({
  newPhone,
}) => {
  const { phones } = await tableOfThree(newPhone, '/trinta-e-um');
  const [ana, bia, caio] = phones;
  for (const name of ['4', 'Um por vez']) await choose(ana, name);
  await bia.reload();
  for (const text of ['Pontos para vencer: 4', 'Como jogar: Um por vez'])
    await expect(bia.getByText(text)).toBeVisible();
  await decide(ana, 'Começar');
  do await eachPresses(phones, 'Manter');
  while (await decideAny(caio, ['Nova rodada']));

  const result = await winner(caio).textContent();
  for (const phone of phones) {
    await phone.reload();
    await expect(winner(phone)).toHaveText(result);
    expect([await offers(phone, 'Revanche'), await offers(phone, 'Nova rodada')]).toEqual([true, false]);
  }
  await decide(bia, 'Revanche');
  await ana.reload();
  await expect(ana.getByText('0 pts')).toHaveCount(3);
  await expect(ana.getByText('Vence quem fizer 4 pontos')).toBeVisible();
  await link(ana, 'Ver a partida anterior').click();
  await expect(winner(ana)).toHaveText(result);
});

test('two choices and Começar all count when they are sent from one page', async ({ baseURL }) => {
  const [ana, bia] = [playerAt({ url: baseURL }), playerAt({ url: baseURL })];
  const { path } = await ana.press(await ana.open('/trinta-e-um'), 'Jogar com amigos');
  const lobby = await ana.press(await ana.open(path), 'Entrar', { nome: 'Ana' });
  await bia.press(await bia.open(path), 'Entrar', { nome: 'Bia' });
  for (const label of ['4', 'Um por vez', 'Começar']) await ana.press(lobby, label);
  expect((await ana.open(path)).text).toContain('Vence quem fizer 4 pontos');
  expect((await bia.open(path)).text).toContain('Vez de');
});

test('after one skip nobody waits for a friend, until they come back', async ({ newPhone }) => {
  const { phones } = await tableOfThree(newPhone, '/trinta-e-um');
  const [ana, bia, caio] = phones;
  await decide(ana, 'Começar');
  await eachPresses([ana, bia], 'Manter');
  await skipCaio(ana);
  await expect(ana.getByText('Caio não respondeu, e a mesa segue.')).toBeVisible();
  await caio.reload();
  expect(await offers(caio, 'Nova rodada')).toBe(false);
  await expectFitsScreen(caio);

  await decide(ana, 'Nova rodada');
  await eachPresses([ana, bia], 'Manter');
  await decide(bia, 'Nova rodada');
  await caio.reload();
  await expect(caio.getByText(/^Caio, você está de fora, com [02] pontos\.$/)).toBeVisible();
  await decide(caio, 'Voltar a jogar');
  await expect(caio.getByText(/^Caio, você entra na próxima rodada, com [02] pontos\.$/)).toBeVisible();
  await eachPresses([ana, bia], 'Manter');
  await decide(bia, 'Nova rodada');
  await caio.reload();
  await expect(button(caio, 'Manter')).toBeVisible();
});

test('someone skipped in mid-hand reads their result, and gets their row on another browser', async ({
  newPhone,
}) => {
  const { phones, address } = await tableOfThree(newPhone, '/blackjack');
  const [ana, bia, caio] = phones;
  await decide(ana, 'Começar');
  // A 21 on the deal leaves nothing to decide.
  do {
    await eachPresses(phones, BET);
    await eachPresses([ana, bia], 'Parar');
    await caio.reload();
  } while (!(await offers(caio, 'Parar')));
  const before = (await chipsOf(caio)) + 50;
  await skipCaio(ana);
  await caio.reload();
  const news = await caio.getByText(/^Pularam a sua vez\. A sua última aposta valeu/).textContent();
  const gain = news.includes('ganhou 50') ? 50 : news.includes('perdeu 50') ? -50 : 0;
  await expectFitsScreen(caio);

  const other = await newPhone();
  await other.goto(address);
  await other.locator('input[name=nome]').fill('caio');
  await button(other, 'Entrar').click();
  await button(other, 'Sou eu').click();
  await expect(button(other, BET)).toBeVisible();
  expect(await chipsOf(other)).toBe(before + gain);
  await bia.goto(`${address}?ver=resumo`);
  await expect(bia.getByText('Caio voltou ao seu lugar, de outro navegador.')).toBeVisible();
  await expect(bia.locator('tbody tr')).toHaveCount(3);
  await caio.reload();
  await expect(button(caio, 'Entrar')).toBeVisible();
});
