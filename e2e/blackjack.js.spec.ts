import { counter, dealPlayableHand } from './support/cards';
import { button, hydrated } from './support/play';
import { expect, test } from './support/test';

test.beforeEach(async ({ page }) => {
  await page.goto('/blackjack');
  await hydrated(page);
});

test('the keyboard plays', async ({ page }) => {
  await page.keyboard.press('a');
  await expect(counter(page)).toHaveValue('1');
  await dealPlayableHand(page);
  await page.keyboard.press('f');
  await expect(page.getByRole('heading', { name: /^(Você (ganhou|perdeu)|Empate)/ })).toBeFocused();
});

test('the front page deals with one request, and Back returns to it', async ({ page }) => {
  await page.goto('/');
  await hydrated(page);
  const requests = [];
  page.on('request', (request) => {
    if (/^\/(blackjack)?$/.test(new URL(request.url()).pathname)) requests.push(request.method());
  });
  await button(page, 'Apostar 50').click();
  await expect(page.locator('.own-hands .card')).toHaveCount(2);
  expect(requests).toEqual(['POST']);
  await page.goBack();
  await expect(page.getByText('A qualquer hora')).toBeVisible();
});

test('without signal the table stays, and the move can be tried again', async ({ page, context }) => {
  await context.setOffline(true);
  await button(page, 'Apostar 50').click();
  await expect(page.getByText('Sem conexão.')).toBeVisible();
  await context.setOffline(false);
  await button(page, 'Apostar 50').click();
  await expect(counter(page)).toHaveValue('1');
});

test('a move that stalls is given up, and can be tried again', async ({ page }) => {
  await page.clock.install();
  await page.route('**/blackjack', () => {}, { times: 1 });
  await Promise.all([page.waitForRequest('**/blackjack'), button(page, 'Apostar 50').click()]);
  await page.clock.fastForward(10_000);
  await expect(page.getByText('Sem conexão.')).toBeVisible();
  await button(page, 'Apostar 50').click();
  await expect(counter(page)).toHaveValue('1');
});
