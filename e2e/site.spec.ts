import { find, puzzleOf, TODAY } from './support/play';
import { playerCookie } from './support/player-cookie';
import { playerAt } from './support/players';
import { expect, expectAccessible, isDrawn, test } from './support/test';

const [first, second] = puzzleOf(TODAY).answers;

test('pages carry a strict policy, are never cached, and a GET sets no cookie', async ({ page, context }) => {
  for (const path of ['/', '/soletra', '/soletra/como-jogar', '/nada-aqui']) {
    const headers = (await page.goto(path)).headers();
    expect(headers['content-security-policy']).toMatch(
      /script-src 'self' 'nonce-[^']+' 'strict-dynamic';.*style-src-elem 'self' 'nonce-/,
    );
    expect(headers['cache-control']).toMatch(/private.*no-store/);
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'same-origin' });
    await expectAccessible(page);
  }
  expect(await context.cookies()).toEqual([]);
});

test('an unknown address is a real 404', async ({ page }) => {
  for (const path of ['/nada-aqui', '/soletra/2026-02-30', '/soletra/%E0%A4%A']) {
    expect((await page.goto(path)).status()).toBe(404);
    await expect(page.getByRole('heading', { name: 'Página não encontrada' })).toBeVisible();
  }
});

test('the first move makes a player, whose cookie stays out of the page', async ({
  page,
  context,
  newPhone,
}) => {
  await page.goto('/soletra');
  await find(page, first);
  if (isDrawn(page)) await expect(page.locator('.cell-0')).toHaveCSS('background-color', 'rgb(245, 189, 47)');
  const cookie = await playerCookie(context);
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Lax' });
  await page.reload();
  await expect(page.getByText(`Última palavra: ${first.text}`)).toBeVisible();
  expect(await page.content()).not.toContain(cookie.value);

  const stranger = await newPhone();
  await stranger.goto('/soletra');
  await expect(stranger.getByText('Pontuação: 0')).toBeVisible();
});

test('a first visit has its CSS in the page, once, and in no script', async ({ page, request }) => {
  const html = await (await page.goto('/soletra')).text();
  expect(html).not.toContain('rel="stylesheet"');
  expect(html.match(/\.cell-0\{background/g)).toHaveLength(1);
  if (isDrawn(page)) await expect(page.locator('.cell-0')).toHaveCSS('background-color', 'rgb(245, 189, 47)');
  const scripts = [...html.matchAll(/<script src="([^"]+)"/g)].map(([, path]) => path);
  expect(scripts.length).toBeGreaterThan(0);
  for (const path of scripts) expect(await (await request.get(path)).text()).not.toContain('.cell-0');
});

test("a newcomer's two first posts make one player", async ({ baseURL }) => {
  const [tap, secondTap] = [playerAt({ url: baseURL }), playerAt({ url: baseURL })];
  const page = await tap.open('/soletra');
  await tap.press(page, 'Enviar', { palavra: first.key });
  expect((await secondTap.press(page, 'Enviar', { palavra: second.key })).text).toContain(
    'Palavras encontradas: 2/',
  );
  expect(secondTap.cookie).toBe(tap.cookie);
});
