import type { Page } from '@playwright/test';
import { chipsOf, decide, decideAny, endMatch, offers, winner } from './support/cards';
import { catchUp, host, join, startInOrder } from './support/friends';
import { button, expectFitsScreen, link } from './support/play';
import { expect, expectAccessible, IN_BROWSER, setNow, test } from './support/test';

const LATER = '2026-12-25T15:01:30Z';

test(
  'Trinta e Um: a lobby, a spectator, an absence and the final table',
  IN_BROWSER,
  async ({ page: ana, newPhone, scripted }) => {
    const [bia, caio] = [await newPhone({ scripted: !scripted }), await newPhone()];
    const address = await host(ana, '/trinta-e-um');
    await bia.goto('/');
    await bia
      .getByLabel('Tem o código de uma mesa?')
      .fill((await ana.locator('.table-code h2').textContent()).toLowerCase());
    await button(bia, 'Abrir').click();
    await expect(bia.getByText('Na mesa: 1 de 10')).toBeVisible();
    await join(bia, address, 'Bia');
    await catchUp(ana);
    await decide(ana, 'Subir Bia');
    await decide(ana, '+ Robô forte');
    await expect(ana.getByRole('listitem')).toHaveText([/^Bia/, /^Ana/, /Robô Onça forte/]);
    await expectAccessible(ana);
    await startInOrder(ana);
    await expect(ana.getByRole('heading', { name: 'Vez de Bia' })).toBeVisible();
    await expectFitsScreen(ana);
    await expectAccessible(ana);

    await caio.goto(address);
    expect(await caio.content()).not.toMatch(/[♠♥♦♣]/);
    await join(caio, address, 'Caio');
    await expect(caio.getByText('Caio, você entra na próxima rodada.')).toBeVisible();

    await catchUp(bia);
    await decide(bia, /^Trocar/);
    await catchUp(ana);
    await expect(ana).toHaveTitle(/Sua vez/);
    await decide(ana, 'Manter');
    await decide(ana, 'Nova rodada');

    await bia.goto('about:blank');
    expect(await offers(ana, 'Pular a vez de Bia')).toBe(false);
    for (const phone of [ana, bia, caio]) await setNow(phone.context(), LATER);
    await expect(link(ana, 'Atualizar')).toBeVisible({ visible: !scripted });
    await (scripted ? ana.reload() : link(ana, 'Atualizar').click());
    await decide(ana, 'Pular a vez de Bia');
    await decide(ana, 'Manter');
    await catchUp(caio);
    await decide(caio, 'Manter');

    await bia.goto('/');
    await link(bia, /^Trinta e Um · /).click();
    await expect(bia.getByRole('listitem').first()).toContainText(/^Bia.*manteve/);
    await expectFitsScreen(bia);
    await link(bia, 'Placar').click();
    await expect(bia.getByRole('heading', { name: 'Rodada anterior' })).toBeVisible();
    expect(await offers(bia, 'Encerrar partida')).toBe(false);
    await endMatch(ana);
    await catchUp(bia);
    await expect(winner(bia)).toBeVisible();
    await expect(bia.locator('tbody tr')).toHaveCount(4);
    await bia.goto('/');
    await expect(bia.getByText('Suas mesas')).toBeHidden();

    const stranger = await newPhone();
    await stranger.goto(address);
    await expect(stranger.getByText('Entre na mesa para jogar a revanche.')).toBeVisible();
    await button(stranger, 'Criar nova mesa').click();
    await expect(stranger.getByLabel('A mesa é sua!')).toBeVisible();
  },
);

test('Blackjack: bets at once, a player who leaves and returns, and the end', async ({
  page: ana,
  newPhone,
  scripted,
}) => {
  const bia = await newPhone({ scripted: !scripted });
  const address = await host(ana, '/blackjack?mesa=cassino');
  await join(bia, address, 'Bia');
  await decide(ana, 'Começar');
  await catchUp(bia);
  await expect(button(bia, 'Apostar 50')).toBeVisible();
  await Promise.all([decide(ana, 'Apostar 50'), decide(bia, 'Apostar 50')]);
  for (let isPlaying = true; isPlaying; ) {
    isPlaying = false;
    for (const phone of [ana, bia]) {
      await phone.reload();
      await expectFitsScreen(phone);
      if (await decideAny(phone, ['Sem seguro', 'Desistir'])) isPlaying = true;
    }
  }
  await expectAccessible(ana);
  const chips = await chipsOf(bia);

  await link(bia, 'Jogadores e convite').click();
  await button(bia, 'Sair da mesa').click();
  await expect(bia.locator('input[name=nome]')).toHaveValue('Bia');
  await join(bia, address, 'Bia');
  expect(await chipsOf(bia)).toBe(chips);

  await link(ana, 'Jogadores e convite').click();
  await expect(button(ana, 'Encerrar mesa')).toBeHidden();
  await ana.getByText('Acabar para todos').click();
  await button(ana, 'Encerrar mesa').click();
  await expect(ana.getByText('Esta mesa foi encerrada.')).toBeVisible();
  await catchUp(bia);
  await expect(bia.getByRole('row', { name: /^Bia / })).toContainText(chips.toLocaleString('pt-BR'));
  await expect(button(bia, 'Criar nova mesa')).toBeVisible();
});

test('an unknown table says so and offers a new one', async ({ page }) => {
  await page.goto('/mesa/AAAAAAAAAA');
  await expect(page.getByRole('heading', { name: 'Esta mesa expirou ou não existe' })).toBeVisible();
  await button(page, 'Nova mesa de Blackjack').click();
  await expect(page.getByRole('img', { name: 'QR code da mesa' })).toBeVisible();
  await page.reload();
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute('content', /mesa-blackjack$/);
});

test(
  'without script, the automatic refresh runs only while waiting, and replays no showdown',
  IN_BROWSER,
  async ({ page: ana, newPhone }) => {
    const bia = await newPhone({ scripted: false });
    await join(bia, await host(ana, '/trinta-e-um'), 'Bia');
    await link(bia, 'Atualização automática: desligada').click();
    await startInOrder(ana);
    await decide(ana, 'Manter');
    await expect(bia.getByRole('heading', { name: 'Sua vez' })).toBeVisible();
    await expect(bia.locator('meta[http-equiv=refresh]')).toHaveCount(0);
    await decide(bia, 'Manter');
    await expect(bia.locator('meta[http-equiv=refresh]')).toHaveCount(1);

    await bia.waitForEvent('load');
    await ana.reload();
    const animated = (phone: Page) =>
      phone
        .locator('.cloth')
        .evaluate(
          (cloth) =>
            [...cloth.querySelectorAll('*')].filter((part) => getComputedStyle(part).animationName !== 'none')
              .length,
        );
    await expect(bia.getByRole('list', { name: 'Mãos' })).toBeVisible();
    expect(await animated(bia)).toBe(0);
    expect(await animated(ana)).toBeGreaterThan(0);
  },
);
