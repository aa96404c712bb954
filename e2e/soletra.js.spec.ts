import type { Page } from '@playwright/test';
import {
  button,
  find,
  hydrated,
  lineOf,
  link,
  puzzleOf,
  saved,
  send,
  TODAY,
  wordField,
} from './support/play';
import { onServer } from './support/player-cookie';
import { expect, setNow, test } from './support/test';

const { letters, answers } = puzzleOf(TODAY);
const [first, second, third] = answers;
const WORDS = '**/api/soletra/palavras';
const TOMORROW = '2026-12-26T15:00:00Z';

const notice = (page: Page) => page.getByRole('status');
const tap = async (page: Page, word: string) => {
  for (const letter of word) await page.locator(`button[name=letra][value=${letter}]`).tap();
};

test.describe('before React arrives', () => {
  test('no tap is lost, and a word that is sent counts', async ({ page }) => {
    const { promise: held, resolve: release } = withResolvers();
    await page.route('**/_next/static/**', (route) => held.then(() => route.continue()));
    await page.goto('/soletra', { waitUntil: 'commit' });
    await tap(page, `${first.key}${letters[0]}`);
    await button(page, 'Apagar').tap();
    await expect(wordField(page)).toHaveValue(first.key);
    await page.keyboard.press('Enter');
    await page.keyboard.type(second.key.slice(0, 2));
    release();
    await expect(notice(page)).toContainText(`+${first.points} pontos`);
    await expect(wordField(page)).toHaveValue(second.key.slice(0, 2));
  });

  test('a tap on the board stops short of the document, where it would hurry hydration', async ({ page }) => {
    await page.route('**/_next/static/**', () => {});
    await page.goto('/soletra', { waitUntil: 'commit' });
    await button(page, 'Apagar').waitFor();
    const heard = await page.evaluateHandle(() => {
      const types = [];
      for (const type of ['pointerdown', 'touchend', 'mousedown', 'click'])
        document.addEventListener(type, () => types.push(type), true);
      return types;
    });
    await tap(page, letters[0]);
    await expect(wordField(page)).toHaveValue(letters[0]);
    expect(await heard.jsonValue()).toEqual([]);
  });

  test('if it never does, the plain form takes the words', async ({ page }) => {
    const { promise: held, resolve: release } = withResolvers();
    await page.route('**/_next/static/**', (route) => held.then(() => route.abort()));
    await page.goto('/soletra', { waitUntil: 'commit' });
    await send(page, first.key);
    await send(page, second.key);
    release();
    await expect(page.getByText(`Palavras encontradas: 2/${answers.length}`)).toBeVisible();
    await find(page, third);
  });
});

function withResolvers() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

test.describe('with React', () => {
  test.beforeEach(async ({ page }) => {
    const dictionary = page.waitForResponse('**/extras');
    await page.goto('/soletra');
    await hydrated(page);
    await (await dictionary).finished();
  });

  test('every verdict, the list and the last word need no network', async ({ page, context }) => {
    await context.setOffline(true);
    await tap(page, letters[0]);
    await page.keyboard.press('Enter');
    await expect(notice(page)).toHaveText('Tem menos de 4 letras.');
    await find(page, first);
    for (const [word, message] of [
      [first.key, 'Palavra já encontrada.'],
      [letters.slice(1), 'Não contém a letra central.'],
      [`${first.key}w`, 'Contém letras que não estão no conjunto inicial.'],
      [letters[0].repeat(5), 'Não está na lista de palavras válidas.'],
      ['alugou', /“alugou”/],
    ] as const) {
      await send(page, word);
      await expect(notice(page)).toContainText(message);
    }
    await expect(page.getByText('Sem conexão · 2 por salvar')).toBeVisible();
    await button(page, '1 - sair').click();
    await expect(notice(page)).toContainText('Sem conexão.');
    for (const leave of [() => page.goBack(), () => page.keyboard.press('Escape')]) {
      await button(page, '2 - listar palavras').click();
      await expect(page.getByRole('listitem').first()).toHaveText(first.text);
      await leave();
    }
    await wordField(page).focus();
    await page.keyboard.type(
      answers
        .slice(1)
        .map(({ key }) => `${key}\n`)
        .join(''),
    );
    await expect(page.getByText('Você achou todas as palavras')).toBeVisible();
    await context.setOffline(false);
    await expect(link(page, 'WhatsApp')).toBeVisible();
  });

  test('words leave together, unasked, and typing goes on meanwhile', async ({ page }) => {
    await find(page, first);
    await saved(page);
    const sent = page.waitForRequest(WORDS);
    await page.keyboard.type(`${second.key}\n${third.key}\n${first.key}`);
    await expect(page.getByRole('img', { name: '2 palavras por salvar' })).toBeVisible();
    expect((await (await (await sent).response()).json()).puzzles[TODAY].found).toHaveLength(3);
    await expect(page.getByRole('img', { name: /por salvar/ })).toBeHidden();
    await expect(wordField(page)).toHaveValue(first.key);
    await expect(wordField(page)).toBeFocused();
  });

  test("a word from another device appears on returning to the tab, and a tab's in the other", async ({
    page,
    context,
  }) => {
    await find(page, first);
    await saved(page);
    const other = await onServer(page);
    await other.press(await other.open('/soletra'), 'Enviar', { palavra: second.key });
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
    await expect(page.getByText(`Última palavra: ${second.text}`)).toBeVisible();
    const tab = await context.newPage();
    await tab.goto('/soletra');
    await find(tab, third);
    await expect(page.getByText(`Palavras encontradas: 3/${answers.length}`)).toBeVisible();
  });

  test('the mark of an unsaved word takes no room', async ({ page }) => {
    await page.route(WORDS, () => {});
    await send(page, first.key);
    const [withMark, text] = await page
      .locator('.unsaved')
      .evaluate((mark) =>
        [mark.parentElement, mark.nextElementSibling].map((one) => one.getBoundingClientRect().width),
      );
    expect(withMark).toBeCloseTo(text, 0);
  });

  test('losing the signal does not move the hive', async ({ page, context }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.evaluate(() => document.fonts.ready);
    const before = await page.locator('.hive').boundingBox();
    await context.setOffline(true);
    await find(page, first);
    await expect(page.getByText('Sem conexão · 1 por salvar')).toBeVisible();
    expect(await page.locator('.hive').boundingBox()).toEqual(before);
  });

  test('the server has the last say', async ({ page }) => {
    await find(page, first);
    await saved(page);
    await find(page, second);
    const other = await onServer(page);
    await other.press(await other.open('/soletra?ver=sair'), 'Encerrar');
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(page.getByText(`Pontuação total: ${first.points}`)).toBeVisible();
    await expect(page.getByText('(não encontrada)')).toHaveCount(answers.length - 1);
  });

  test("waiting words go with yesterday's ending, and keep the streak", async ({ page, context }) => {
    // A route would miss the request that a page sends as it closes.
    await context.addInitScript(() => {
      const realFetch = fetch;
      window.fetch = (address, options) =>
        options?.keepalive ? Promise.reject() : realFetch(address, options);
    });
    await page.reload();
    await find(page, first);
    await find(page, second);
    await setNow(context, TOMORROW);
    await page.goto('/soletra/estatisticas');
    await link(page, 'Respostas de ontem').click();
    await button(page, 'Encerrar').click();
    await expect(page.getByText(`Pontuação total: ${first.points + second.points}`)).toBeVisible();
    await page.goto('/soletra/estatisticas');
    await expect(page.locator('dt:text-is("Sequência atual") + dd')).toHaveText('1');
  });

  test("any page sends the words left by format 1's outbox", async ({ page }) => {
    await page.goto('/privacidade');
    await page.evaluate((line) => localStorage.setItem('soletra-outbox', line), `${TODAY} ${first.key}`);
    await page.goto('/');
    await expect(page.getByText(`1/${answers.length} palavras`)).toBeVisible();
  });

  test('a tab left open overnight offers the new puzzle', async ({ page, context }) => {
    await setNow(context, TOMORROW);
    await page.clock.setSystemTime(Date.now() + 86_400_000);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
    await link(page, /Já saiu um novo Soletra/).click();
    await expect(page.getByRole('banner')).toContainText('26 de dezembro');
  });

  test('a request that stalls is given up and sent again', async ({ page }) => {
    await page.route(WORDS, () => {}, { times: 1 });
    await find(page, first);
    await expect(page.getByRole('img', { name: /por salvar/ })).toBeHidden({ timeout: 30_000 });
  });

  test('a tap that waits behind a stalled request says so, and gives up', async ({ page }) => {
    await page.route(WORDS, () => {});
    await find(page, first);
    await button(page, 'Dicas').tap();
    await expect(notice(page)).toHaveText('Só um instante…');
    await expect(notice(page)).toContainText('Sem conexão.');
    await find(page, second);
  });

  test('a double tap on Enviar and a held Enter keep the good news', async ({ page }) => {
    await wordField(page).fill(first.key);
    await button(page, 'Enviar').dblclick();
    await page.waitForTimeout(700);
    await page.keyboard.press('Enter');
    await expect(notice(page)).toContainText(`+${first.points} pontos`);
  });
});

test('without signal, the clues and meanings already fetched stay, and the rest say so', async ({
  page,
  context,
}) => {
  await page.goto('/soletra?ver=lista');
  await hydrated(page);
  await button(page, '(4 letras)').nth(1).click();
  await expect(notice(page)).toContainText(lineOf(second));
  await page.keyboard.press(first.key[0]);
  await expect(wordField(page)).toHaveValue(first.key[0]);
  await find(page, first);
  await saved(page);

  await context.setOffline(true);
  await button(page, 'Ver o começo').click();
  await expect(notice(page)).toContainText('Sem conexão.');
  await find(page, second);
  await expect(page.locator('.in-hand')).toHaveText('Pedir outra pista');
  await link(page, first.text).click();
  await expect(notice(page)).toContainText(lineOf(first));
  await button(page, '(4 letras)').first().click();
  await expect(notice(page)).toContainText('Uma pista nova precisa de sinal');
  await link(page, second.text).click();
  await expect(notice(page)).toContainText('Sem conexão. O significado chega');
  await context.setOffline(false);
  await expect(notice(page)).toContainText(lineOf(second));
});
