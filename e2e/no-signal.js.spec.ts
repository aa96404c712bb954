import { host, join } from './support/friends';
import { emptyBrowserCache, offlineHeading, puzzleKept, test, workerStarted } from './support/offline';
import { button, hydrated, link, puzzleOf, TODAY, wordField } from './support/play';
import { expect, expectAccessible } from './support/test';

test('a card game stays on screen without signal, and other pages get our own', async ({
  page,
  connection,
}) => {
  await page.goto('/trinta-e-um/jogadores');
  await workerStarted(page);
  await emptyBrowserCache(page);
  connection.state = 'cut';
  await button(page, 'Começar').click();
  await expect(page.getByText('Sem conexão. Nada se perdeu')).toBeVisible();

  await page.goto('/blackjack');
  await expect(offlineHeading(page)).toBeVisible();
  await expect(link(page, 'Tentar de novo')).toHaveCSS('background-color', 'rgb(245, 189, 47)');
  await expectAccessible(page);
  connection.state = 0;
  await link(page, 'Tentar de novo').click();
  await expect(page.getByRole('heading', { name: 'Blackjack' })).toBeVisible();
});

test('a table whose poll or redraw fails stays on screen, and catches up', async ({
  page,
  connection,
  newPhone,
}) => {
  const table = await host(page, '/trinta-e-um');
  const notice = page.getByText('Sem conexão com a mesa');
  await page.evaluate(() => document.body.setAttribute('data-same-page', 'yes'));

  connection.state = 'cut';
  await expect(notice).toBeVisible();
  await link(page, 'Atualizar').click();
  connection.state = 0;
  await expect(notice).toBeHidden();

  await page.route(table, (route) => route.abort());
  await join(await newPhone(), table, 'Bia');
  await expect(notice).toBeVisible();
  await page.unroute(table);
  await expect(page.getByText('Bia').first()).toBeVisible();
  await expect(notice).toBeHidden();
  await expect(page.locator('body')).toHaveAttribute('data-same-page', 'yes');
});

test('installing is offered once, on the front page, after three days of play', async ({ page }) => {
  const offer = page.getByRole('complementary', { name: 'Varanda na tela inicial' });
  async function openFrontPage() {
    await page.goto('/');
    await hydrated(page);
    await page.evaluate(() => {
      const prompt = async () => document.body.setAttribute('data-prompted', 'yes');
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
  }
  for (const day of [25, 25, 26, 27]) {
    await openFrontPage();
    await expect(offer).toBeHidden();
    await page.clock.setFixedTime(`2026-12-${day}T15:00:00Z`);
    await page.goto('/soletra');
    await hydrated(page);
    await page.locator('.cell-0').click();
  }
  await openFrontPage();
  await expect(offer).toBeInViewport();
  await expectAccessible(page);
  await button(page, 'Instalar').click();
  await expect(page.locator('body')).toHaveAttribute('data-prompted', 'yes');
  await openFrontPage();
  await expect(offer).toBeHidden();

  await page.evaluate(() => localStorage.removeItem('varanda-install-offered'));
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.reload();
  await expect(offer).toContainText('Adicionar à Tela de Início');
  await button(page, 'Entendi').click();
  await expect(offer).toBeHidden();
});

for (const when of ['before', 'after']) {
  test(`erasing ${when} hydration clears the phone, which nothing short of it does`, async ({
    page,
    connection,
  }) => {
    const onPhone = () =>
      page.evaluate(async () => ({
        note: localStorage.getItem('note'),
        hasCaches: (await caches.keys()).length > 0,
        workers: (await navigator.serviceWorker.getRegistrations()).length,
      }));
    await host(page, '/trinta-e-um');
    await workerStarted(page);
    await page.evaluate(() => localStorage.setItem('note', 'kept'));
    await page.goto('/?aviso=apagado');
    await hydrated(page);
    await page.goto('/privacidade?ver=apagar');
    await hydrated(page);
    connection.state = 'cut';
    await button(page, 'Apagar tudo').click();
    await expect(page.getByText(/^Sem conexão\. .*apag/)).toBeVisible();
    expect(await onPhone()).toEqual({ note: 'kept', hasCaches: true, workers: 1 });

    connection.state = 0;
    if (when === 'after') await button(page, 'Apagar tudo').click();
    else {
      // Hides the press from React, so that the browser posts the form itself.
      await page.reload();
      await page.evaluate(() => addEventListener('submit', (event) => event.stopPropagation(), true));
      await button(page, 'Apagar tudo').click();
    }
    await expect(page.getByRole('status')).toHaveText('Seus dados foram apagados.');
    await expect.poll(onPhone).toEqual({ note: null, hasCaches: false, workers: 0 });
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await page.waitForTimeout(500);
    expect(await onPhone()).toEqual({ note: null, hasCaches: false, workers: 0 });
  });
}

test('a first puzzle is kept though the connection fails as the worker is due', async ({
  page,
  connection,
}) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto('/soletra', { waitUntil: 'networkidle' });
  connection.state = 'cut';
  await expect(async () => {
    await page.clock.runFor(500);
    expect(connection.asked).toContain('/sw.js');
  }).toPass({ intervals: [50] });
  await page.waitForTimeout(500);
  connection.state = 0;
  await page.clock.runFor(10_000);
  await puzzleKept(page, TODAY);
});

for (const door of ['/', '/soletra']) {
  test(`a newcomer who comes in by ${door} gets Soletra's sheet only inside its page`, async ({
    page,
    connection,
  }) => {
    await page.goto(door);
    await workerStarted(page);
    if (door === '/') await page.goto('/soletra');
    await puzzleKept(page, TODAY);
    expect(connection.asked.filter((path) => path.startsWith('/estilo/soletra'))).toEqual([]);
  });
}

test('a form sent before script loads goes through, or else gets our own page, which can send it again', async ({
  page,
  context,
  connection,
}) => {
  const [first, second] = puzzleOf(TODAY).answers;
  const sendPlainly = (word) =>
    wordField(page).evaluate((field, value) => Object.assign(field, { value }).form.submit(), word);
  await page.goto('/soletra');
  await puzzleKept(page, TODAY);
  await sendPlainly(first.key);
  await expect(page.getByText(`Última palavra: ${first.text}`)).toBeVisible();

  connection.state = 'cut';
  await context.setOffline(true);
  await sendPlainly(second.key);
  await expect(offlineHeading(page)).toBeVisible();
  await button(page, 'Enviar de novo').click();
  await expect(page.getByText('O que você enviou ainda não chegou')).toBeVisible();
  connection.state = 0;
  await context.setOffline(false);
  await button(page, 'Enviar de novo').click();
  await expect(page.getByText(`Última palavra: ${second.text}`)).toBeVisible();
  await expect(page.getByText('Palavras encontradas: 2/')).toBeVisible();
});

test("another site's form is refused with the worker as without it", async ({ page, connection }) => {
  await page.goto('/soletra');
  await workerStarted(page);
  await page.goto(
    `data:text/html,<form method=post action="${connection.url}/soletra"><button>Ir</button></form>`,
  );
  const [reply] = await Promise.all([page.waitForResponse('**/soletra'), button(page, 'Ir').click()]);
  expect([reply.status(), reply.fromServiceWorker()]).toEqual([403, false]);
});
