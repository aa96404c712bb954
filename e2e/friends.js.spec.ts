import { decide, winner } from './support/cards';
import { choose, host, join } from './support/friends';
import { button, hydrated, link } from './support/play';
import { expect, test } from './support/test';

test('polling pauses while hidden, slows after two idle minutes and stops after ten', async ({ page }) => {
  await page.goto('/trinta-e-um');
  await button(page, 'Jogar com amigos').click();
  await expect(button(page, 'Entrar')).toBeVisible();
  await page.clock.install();
  await page.reload();
  await hydrated(page);
  await expect(link(page, 'Atualizar')).toBeHidden();
  await page.clock.pauseAt(Date.now() + 5000);

  // Each poll is counted and answered at once, so that only the fake clock takes time.
  await page.evaluate(() => {
    window.fetch = async () => {
      document.body.dataset.polls = String(Number(document.body.dataset.polls) + 1);
      return { ok: false };
    };
  });
  async function pollsIn(seconds: number) {
    await page.evaluate(() => document.body.setAttribute('data-polls', '0'));
    await page.clock.runFor(seconds * 1000);
    return Number(await page.locator('body').getAttribute('data-polls'));
  }
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  await setHidden(true);
  expect(await pollsIn(60)).toBe(0);
  await setHidden(false);
  expect(await pollsIn(120)).toBe(80);
  expect(await pollsIn(480)).toBe(48);
  expect(await pollsIn(600)).toBe(0);
  await expect(page.getByText('A mesa ficou parada.')).toBeVisible();
  await expect(link(page, 'Atualizar')).toBeVisible();
  await page.keyboard.press('Shift');
  expect(await pollsIn(15)).toBe(10);
});

test('a table can be refreshed, by hand or automatically, until its script loads', async ({
  page,
  newPhone,
}) => {
  const address = await host(page, '/trinta-e-um');
  const guest = await newPhone();
  await guest.route('**/_next/static/**/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await join(guest, address, 'Bia');
  await expect(link(guest, 'Atualizar')).toBeVisible();
  await link(guest, 'Atualização automática: desligada').click();
  await expect(link(guest, 'Atualização automática: ligada')).toBeVisible();
  await decide(page, 'Começar');
  await decide(guest, 'Manter');
  await expect(guest).toHaveURL(/auto=1/);

  await guest.unrouteAll();
  await expect(guest).not.toHaveURL(/auto=/);
  await hydrated(guest);
  await expect(link(guest, /^Atualiza/)).toHaveCount(0);
  await expect(guest.locator('meta[http-equiv=refresh]')).toHaveCount(0);
});

test('all choose at once up to the target, and a phone buzzes when another brings its turn', async ({
  page: ana,
  newPhone,
}) => {
  const bia = await newPhone();
  for (const phone of [ana, bia])
    await phone.addInitScript(() => {
      window.buzzes = 0;
      navigator.vibrate = () => ++window.buzzes > 0;
    });
  await join(bia, await host(ana, '/trinta-e-um'), 'Bia');
  await hydrated(bia);
  await choose(ana, '4');
  await expect(bia.getByText('Pontos para vencer: 4')).toBeVisible();
  await decide(ana, 'Começar');
  let rounds = 0;
  for (let isWon = false; !isWon; ) {
    if (rounds++ > 0) await decide(ana, 'Nova rodada');
    await expect(button(bia, 'Manter')).toBeVisible();
    await decide(bia, /^Trocar/);
    await expect(bia.getByRole('heading', { name: 'Só falta Ana' })).toBeVisible();
    await decide(ana, 'Manter');
    await expect(button(bia, /^(Nova rodada|Revanche)$/)).toBeVisible();
    isWon = await winner(ana).isVisible();
  }
  expect(await bia.evaluate(() => window.buzzes)).toBe(rounds);
  await expect(bia.getByText(/^Com 4 pontos/)).toBeVisible();
  await decide(bia, 'Revanche');
  await expect(button(ana, 'Manter')).toBeVisible();
});
