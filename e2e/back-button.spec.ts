import { decide } from './support/cards';
import { HYDRATION_MARK } from './support/hydration';
import { button } from './support/play';
import { expect, IN_BROWSER, test } from './support/test';

// Playwright turns off the cache that lets Back restore a page from memory. Phones have it on.
test.use({
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] }),
});

test('neither a reload nor Back shows the previous hand', IN_BROWSER, async ({ page, scripted }) => {
  await page.goto('/trinta-e-um/jogadores');
  await decide(page, 'Começar');
  await decide(page, 'Ver minhas cartas');
  await button(page, 'Dica').click();
  await expect(page.locator('data[data-best]')).toBeVisible();
  await decide(page, /^Trocar/);
  await decide(page, 'Esconder e passar');
  await page.reload();

  const session = await page.context().newCDPSession(page);
  const { entries } = await session.send('Page.getNavigationHistory');
  const ofThisGame = entries.filter(({ url }) => /trinta-e-um(\?|$)/.test(url));
  expect(ofThisGame.length).toBeGreaterThan(1);
  const evaluate = async (expression: string) =>
    (await session.send('Runtime.evaluate', { expression })).result.value;
  const shown = () => evaluate('document.querySelector("main")?.textContent');
  for (const { id } of ofThisGame.reverse().slice(1)) {
    // Emptied any sooner, the page would fail to hydrate.
    if (scripted)
      await expect.poll(() => evaluate(`!!document.querySelector('${HYDRATION_MARK}')`)).toBe(true);
    await evaluate('document.querySelector("main").textContent = ""');
    await session.send('Page.navigateToHistoryEntry', { entryId: id });
    await expect.poll(shown).toContain('Ver minhas cartas');
    expect(await shown()).not.toMatch(/[♠♥♦♣]/);
  }
});
