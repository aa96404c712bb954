import type { Page } from '@playwright/test';
import { decide, decideAny, offers } from './support/cards';
import { catchUp, host, join } from './support/friends';
import { button, expectFitsScreen, link, sharedMessage } from './support/play';
import { expect, expectAccessible, IN_BROWSER, LAYOUT, setNow, test } from './support/test';

const others = (page: Page) => page.getByRole('list', { name: 'Jogadores' }).getByRole('listitem');
const hands = (page: Page) => page.getByRole('list', { name: 'Mãos' }).getByRole('listitem');
const ownCards = (page: Page) => page.locator('.own-cards .card');

/** A hand of 31 may end a round on the deal, or before the first person's turn. */
async function dealUntilPlayable(page: Page) {
  while (await decideAny(page, ['Nova rodada']));
}

test('from the front page, a turn is two taps and shows what the bots did', IN_BROWSER, async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Batida' })).toHaveCount(0);
  await link(page, /^Ou Batida/).click();
  await link(page, 'Trinta e Um').click();
  await link(page, 'Batida').click();
  await expectFitsScreen(page);
  await decide(page, 'Contra robôs fortes');
  await dealUntilPlayable(page);
  await expect(page.getByText(/^(\d+ em (espadas|copas|ouros|paus)|Trinca: 30½)$/)).toBeVisible();
  await expectFitsScreen(page);
  await expectAccessible(page);
  await button(page, 'Dica').click();
  await expect(page.getByRole('heading', { name: /^Dica: (Comprar|Pegar|Bater)/ })).toBeVisible();
  await expectFitsScreen(page);

  await decide(page, /^Pegar/);
  await expect(ownCards(page)).toHaveCount(4);
  await expect(button(page, /^Descartar/)).toHaveCount(3);
  await expectFitsScreen(page);
  await expectAccessible(page);
  await decide(page, /^Descartar/);
  await expect(others(page)).toHaveText(Array(3).fill(/descartou|bateu/));
  while (!(await offers(page, 'Nova rodada'))) await decideAny(page, ['Bater', 'Comprar', /^Descartar/]);
  await expect(hands(page)).toHaveCount(4);
  await expectFitsScreen(page);
  await expectAccessible(page);
});

test('a match against bots ends, is shared, and starts level again', async ({ page, newPhone }) => {
  await page.goto('/batida');
  await decide(page, 'Jogar');
  while (await decideAny(page, ['Bater', 'Comprar', /^Descartar/, 'Nova rodada']));
  await expect(page.getByRole('heading', { name: /venceu a partida!$/ })).toBeVisible();
  await expect(page.getByText(/^fora na/)).toHaveCount(3);
  await expectAccessible(page);
  const { text, address } = await sharedMessage(page);
  const friend = await newPhone();
  await friend.goto(address);
  await expect(friend.getByRole('heading', { name: /\dº lugar/.exec(text)[0] })).toBeVisible();
  const preview = await friend.request.get(address.replace('/r/', '/previa/'));
  expect(preview.headers()['content-type']).toMatch(/^image/);
  await decide(page, 'Revanche');
  await expect(page.getByRole('img', { name: '3 vidas' })).toHaveCount(4);
});

test('nine around one phone fit, and each hand shows only to its player', LAYOUT, async ({ page }) => {
  await page.goto('/batida/jogadores');
  await page.getByLabel('Quantos jogadores?').selectOption('9');
  for (let number = 1; number <= 9; number++) {
    await page.getByLabel(`Nome do jogador ${number}`).fill(`${'W'.repeat(19)}${number}`);
    await page.getByLabel(`Tipo do jogador ${number}`).selectOption(number % 8 === 1 ? 'pessoa' : 'facil');
  }
  await decide(page, 'Começar');
  await dealUntilPlayable(page);
  while (await offers(page, 'Ver minhas cartas')) {
    await expect(ownCards(page)).toHaveCount(0);
    await expectFitsScreen(page);
    const reveal = await button(page, 'Ver minhas cartas').boundingBox();
    for (const name of ['Ver minhas cartas', 'Comprar']) {
      await decide(page, name);
      await expectFitsScreen(page);
    }
    const discard = await button(page, /^Descartar/)
      .first()
      .boundingBox();
    expect(reveal.y + reveal.height, 'a repeated Descartar must not uncover a hand').toBeLessThan(discard.y);
    await decide(page, /^Descartar/);
  }
  await expect(hands(page)).toHaveCount(9);
  await expectFitsScreen(page);
});

test('a round fits a phone on its side', LAYOUT, async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto('/batida');
  await expectFitsScreen(page);
  await decide(page, 'Jogar');
  await dealUntilPlayable(page);
  await decide(page, 'Comprar');
  do await expectFitsScreen(page);
  while (await decideAny(page, ['Bater', 'Comprar', /^Descartar/]));
});

test(
  "a card cannot be taken before the bots' turns have shown it",
  IN_BROWSER,
  async ({ page, scripted }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.goto('/batida');
    await decide(page, 'Jogar');
    do {
      await dealUntilPlayable(page);
      for (const name of ['Comprar', /^Descartar/]) await decide(page, name);
    } while (await offers(page, 'Nova rodada'));
    const tapsAt = (time: number) =>
      button(page, /^Pegar/).evaluate((take, time) => {
        for (const animation of document.getAnimations()) {
          animation.pause();
          animation.currentTime = time;
        }
        return getComputedStyle(take).pointerEvents;
      }, time);
    expect([await tapsAt(900), await tapsAt(2000)]).toEqual([scripted ? 'none' : 'auto', 'auto']);
  },
);

test('at a table a latecomer waits, an absent friend is not waited for, and a leaver gives up', async ({
  page: ana,
  newPhone,
}) => {
  const [bia, caio] = [await newPhone(), await newPhone()];
  const address = await host(ana, '/batida');
  await join(bia, address, 'Bia');
  await decide(ana, 'Começar');
  await caio.goto(address);
  await expect(ownCards(caio)).toHaveCount(0);
  await join(caio, address, 'Caio');
  await expect(caio.getByText('Caio, você entra na próxima partida.')).toBeVisible();

  await catchUp(ana);
  for (const name of ['Comprar', /^Descartar/]) await decide(ana, name);
  await setNow(ana.context(), '2026-12-25T15:01:30Z');
  await ana.reload();
  await decide(ana, 'Pular a vez de Bia');
  await decide(ana, 'Bater');
  await expect(hands(ana)).toHaveCount(2);

  await bia.goto(address);
  await decide(bia, 'Voltar a jogar');
  await link(bia, 'Jogadores e convite').click();
  await button(bia, 'Sair da mesa').click();
  await expect(button(bia, 'Entrar')).toBeVisible();
  await decide(ana, 'Nova rodada');
  for (const phone of [ana, bia, caio]) {
    await phone.goto(address);
    await expect(phone.getByRole('heading', { name: '🏆 Ana venceu a partida!' })).toBeVisible();
    await expect(phone.getByText(/quem sai da mesa perde as vidas/)).toBeVisible();
  }
  await decide(caio, 'Revanche');
  await expect(others(caio)).toHaveText([/^Ana/]);
});

test(
  'a table of nine fits under a notice, from a hint to the showdown',
  LAYOUT,
  async ({ page: ana, newPhone }) => {
    const address = await host(ana, '/batida');
    await join(await newPhone(), address, 'Beatriz Albuquerque');
    await ana.reload();
    for (let seats = 3; seats <= 9; seats++) {
      await button(ana, '+ Robô fácil').click();
      await expect(ana.getByText(`Na mesa: ${seats} de 9`)).toBeVisible();
    }
    await decide(ana, 'Começar');
    await dealUntilPlayable(ana);
    for (const name of ['Comprar', /^Descartar/]) await decide(ana, name);
    await setNow(ana.context(), '2026-12-25T15:01:30Z');
    await ana.reload();
    await decide(ana, /^Pular a vez/);
    await expect(ana.getByText(/não respondeu/)).toBeVisible();
    await dealUntilPlayable(ana);
    await button(ana, 'Dica').click();
    await expect(button(ana, 'Fechar dica')).toBeVisible();
    do await expectFitsScreen(ana);
    while (await decideAny(ana, ['Bater', 'Comprar', /^Descartar/]));
  },
);
