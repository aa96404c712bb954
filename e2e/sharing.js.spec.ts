import { button, sharedMessage } from './support/play';
import { expect, test } from './support/test';

const SHARE = '/soletra?ver=compartilhar';

test('the share sheet is used where there is one', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => sessionStorage.setItem('shared', text);
  });
  await page.goto(SHARE);
  await button(page, 'Compartilhar').click();
  await expect
    .poll(() => page.evaluate(() => sessionStorage.getItem('shared')))
    .toBe((await sharedMessage(page)).text);
});

test('copying says whether it worked', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'share'));
  await page.goto(SHARE);
  await button(page, 'Copiar').click();
  await expect(page.locator('.feedback')).toContainText('Copiado');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe((await sharedMessage(page)).text);

  await page.evaluate(() => {
    Reflect.deleteProperty(Navigator.prototype, 'clipboard');
    document.execCommand = () => false;
  });
  await button(page, 'Copiar').click();
  await expect(page.locator('.feedback')).toContainText('Não deu para copiar');
});

test('each page gives a chat app its own address', async ({ request, baseURL }) => {
  for (const path of [
    '',
    '/soletra',
    '/soletra/2026-12-20',
    '/blackjack/desafio',
    '/trinta-e-um/regras',
    '/turma',
  ])
    expect(await (await request.get(`${path || '/'}?aviso=x`)).text()).toContain(
      `<meta property="og:url" content="${baseURL}${path}"/>`,
    );
});
