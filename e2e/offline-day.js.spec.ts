import type { Page } from '@playwright/test';
import { addDays } from '@/lib/calendar/day';
import {
  emptyBrowserCache,
  keptText,
  offlineHeading,
  puzzleKept,
  test,
  workerStarted,
} from './support/offline';
import { button, figure, find, hydrated, link, puzzleOf, saved, send, TODAY } from './support/play';
import { DEFAULT_NOW, expect, setNow } from './support/test';

const { answers, letters } = puzzleOf(TODAY);
const TOMORROW = addDays(TODAY, 1);
const AFTER_MIDNIGHT = '2026-12-26T03:05:00Z';

const expectFound = (page: Page, count: number) =>
  expect(page.getByText(`Palavras encontradas: ${count}/`)).toBeVisible();

const keptAddresses = (page: Page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(opened.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });

async function passMidnight(context, connection) {
  connection.now = AFTER_MIDNIGHT;
  await context.clock.setSystemTime(AFTER_MIDNIGHT);
  // The worker tells a day's copy by the time that has passed, and the test's clock does not reach it.
  for (const worker of context.serviceWorkers())
    await worker.evaluate(() => {
      const realNow = Date.now;
      Date.now = () => realNow() + 86_400_000;
    });
}

test('a day across no signal, a reload, a second tab, midnight and a deploy loses no word', async ({
  page,
  context,
  connection,
  newPhone,
}) => {
  const praised: string[] = [];
  async function findNext(tab: Page) {
    const answer = answers[praised.length];
    await hydrated(tab);
    await find(tab, answer);
    praised.push(answer.text);
    await expectFound(tab, praised.length);
  }
  async function setSignal(isOn: boolean) {
    connection.state = isOn ? 0 : 'cut';
    await context.setOffline(!isOn);
  }

  await context.clock.setSystemTime(DEFAULT_NOW);
  await page.goto('/soletra');
  await findNext(page);
  await saved(page);
  await puzzleKept(page, TODAY);

  await test.step('no signal, and a reload', async () => {
    await setSignal(false);
    await emptyBrowserCache(page);
    await findNext(page);
    await page.reload();
    await expectFound(page, 2);
    await send(page, letters[0].repeat(5));
    await expect(page.getByRole('status')).toContainText('Não está na lista');
    await findNext(page);
    await button(page, '2 Palavras').click();
    await page.reload();
    await expect(page.locator('.words a')).toHaveCount(3);
    await page.goto('/soletra?ver=sair');
    await expect(offlineHeading(page)).toBeVisible();
    await link(page, 'Soletra de 25 de dezembro').click();
    await expectFound(page, 3);
  });

  const second = await context.newPage();
  await test.step('a second tab, from the home screen', async () => {
    await second.goto('/');
    await findNext(second);
    await expectFound(page, 4);
  });

  await test.step('midnight', async () => {
    await passMidnight(context, connection);
    await second.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
    await link(second, /Já saiu um novo Soletra/).click();
    await expect(offlineHeading(second)).toBeVisible();
    await findNext(page);
  });

  await test.step('a deploy', async () => {
    connection.isDeployed = true;
    await page.reload();
    await findNext(page);
    const oldWorker = await page.evaluateHandle(() => navigator.serviceWorker.controller);
    await setSignal(true);
    await expect(second.locator(`[data-puzzle="${TOMORROW}"]`)).toBeAttached();
    await puzzleKept(second, TOMORROW);
    await expect.poll(() => oldWorker.evaluate(({ state }) => state)).toBe('redundant');
    await workerStarted(page);
    // The tab from before the deploy still plays, and its copy moves to the new build.
    await findNext(page);
    await saved(page);
    await expect.poll(() => keptText(page, `/soletra/${TODAY}`)).toContain('/chunk2/');
    await expect.poll(async () => (await keptAddresses(page)).join()).not.toContain('/chunks/');
    await setSignal(false);
    await emptyBrowserCache(page);
    await page.reload();
    await findNext(page);
    await setSignal(true);
    await saved(page);
  });

  // With the cookie and no script, a page shows only what the server holds.
  const witness = await newPhone({ scripted: false });
  await witness.context().addCookies(await context.cookies());
  await setNow(witness.context(), AFTER_MIDNIGHT);
  await witness.goto(`/soletra/${TODAY}?ver=lista`);
  expect(praised).toHaveLength(8);
  expect((await witness.locator('.words a').allTextContents()).sort()).toEqual(praised.sort());
  await expect(witness.locator('.found-extras')).toBeHidden();
  await witness.goto('/soletra/estatisticas');
  await expect(figure(witness, 'Melhor sequência')).toHaveText('1');
});

test('a first visit on a Sunday is under 210 kB with the worker and all that it fetches', async ({
  page,
  connection,
}) => {
  const sunday = '2026-12-20';
  connection.now = `${sunday}T15:00:00Z`;
  await page.goto('/soletra', { waitUntil: 'networkidle' });
  await puzzleKept(page, sunday);
  expect(connection.bytes).toBeLessThan(210_000);
});

test('a connection that hangs or a site that restarts gives the copy, which is nobody’s; a slow connection is waited for', async ({
  page,
  connection,
}) => {
  const [word] = answers;
  await page.goto('/soletra');
  await hydrated(page);
  await find(page, word);
  await saved(page);
  await page.evaluate(
    (path) => caches.open('varanda-pages-1').then((all) => all.delete(path)),
    `/soletra/${TODAY}`,
  );
  expect(await (await page.reload()).text()).toContain(`data-item="${word.text}"`);
  await puzzleKept(page, TODAY);
  expect(await keptText(page, `/soletra/${TODAY}`)).toContain('Última palavra: —');

  connection.state = 2000;
  await page.goto('/soletra/como-jogar', { waitUntil: 'commit' });
  await expect(page).toHaveTitle(/Como jogar/);

  for (const [state, address] of [
    ['restarting', '/soletra'],
    ['hanging', '/soletra'],
    ['hanging', '/'],
  ] as const) {
    connection.state = state;
    await page.goto(address, { waitUntil: 'commit' });
    await expectFound(page, 1);
  }
});

test.describe('on a new day', () => {
  test.beforeEach(async ({ page, context, connection }) => {
    await context.clock.setSystemTime(DEFAULT_NOW);
    await page.goto('/soletra');
    await puzzleKept(page, TODAY);
    await passMidnight(context, connection);
  });

  test('a connection that hangs gets a page that offers the kept puzzle', async ({ page, connection }) => {
    connection.state = 'hanging';
    await page.goto('/soletra', { waitUntil: 'commit' });
    await page.waitForRequest(/soletra$/);
    // Playwright cannot look into a page that is on its way to another. Início and Tentar de novo come first.
    for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await expect(link(page, /Já saiu um novo Soletra/)).toBeVisible();
    await expect(page).toHaveURL(`/soletra/${TODAY}`);
    connection.state = 0;
    await link(page, /Já saiu um novo Soletra/).click({ timeout: 10_000 });
    await expect(page.getByRole('banner')).toContainText('26 de dezembro');
  });

  test('a slow 502 after that page gives the copy', async ({ page, connection }) => {
    connection.state = 3000;
    await page.goto('/soletra', { waitUntil: 'commit' });
    connection.state = 'restarting';
    await expect(link(page, /Já saiu um novo Soletra/)).toBeVisible();
  });

  for (const [address, sign] of [
    ['/', 'Trinta e Um'],
    ['/soletra', '26 de dezembro'],
    ['/soletra?ver=lista', 'Lista de palavras'],
  ])
    test(`a slow connection goes on from that page to today's ${address}`, async ({ page, connection }) => {
      connection.state = 1500;
      const first = await page.goto(address, { waitUntil: 'commit' });
      expect(first.status()).toBe(503);
      await expect(page.getByText(sign).first()).toBeVisible();
      await expect(page).toHaveURL(address);
    });
});

test('a custom puzzle is kept too, and its title stays text', async ({ page, connection }) => {
  await page.goto('/soletra/criar');
  await hydrated(page);
  await page.locator('textarea[name=texto]').fill('Turma <b>6º ano</b>\nN D E S A X R\n---\nnada\nserena');
  await button(page, 'Criar').click();
  await puzzleKept(page, await page.locator('[data-puzzle]').getAttribute('data-puzzle'));
  connection.state = 'cut';
  await emptyBrowserCache(page);
  await page.goto('/blackjack');
  await link(page, 'Turma <b>6º ano</b>').click();
  await hydrated(page);
  await find(page, { key: 'nada', text: 'nada' });
  await send(page, 'andar');
  await expect(page.getByRole('status')).toContainText('“andar” é extra');
});
