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

test('without signal the table stays, and the move can be tried again', async ({ page, context }) => {
  await context.setOffline(true);
  await button(page, 'Apostar').click();
  await expect(page.getByText('Sem conexão.')).toBeVisible();
  await context.setOffline(false);
  await button(page, 'Apostar').click();
  await expect(counter(page)).toHaveValue('1');
});

test('a move that stalls is given up, and can be tried again', async ({ page }) => {
  await page.clock.install();
  await page.route('**/blackjack', () => {}, { times: 1 });
  await Promise.all([page.waitForRequest('**/blackjack'), button(page, 'Apostar').click()]);
  await page.clock.fastForward(10_000);
  await expect(page.getByText('Sem conexão.')).toBeVisible();
  await button(page, 'Apostar').click();
  await expect(counter(page)).toHaveValue('1');
});
