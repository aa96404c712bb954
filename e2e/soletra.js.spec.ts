import type { Page } from '@playwright/test';
import { nowHeader } from './support/now';
import {
  button,
  expectFitsScreen,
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
import { DEFAULT_NOW, expect, expectAccessible, setNow, test } from './support/test';

const { letters, answers } = puzzleOf(TODAY);
const [first, second, third] = answers;
const TOMORROW = '2026-12-26T15:00:00Z';

const notice = (page: Page) => page.getByRole('status');
const tap = async (page: Page, word: string) => {
  for (const letter of word) await page.locator(`button[name=letra][value=${letter}]`).tap();
};

test.describe('before React arrives', () => {
  test('no tap is lost, and a word gets its verdict', async ({ page }) => {
    const { promise: held, resolve: release } = withResolvers();
    await page.route('**/_next/static/**', (route) => held.then(() => route.continue()));
    await page.goto('/soletra', { waitUntil: 'commit' });
    await tap(page, `${first.key}${letters[0]}`);
    await button(page, 'Apagar').tap();
    await expect(wordField(page)).toHaveValue(first.key);
    await page.keyboard.press('Enter');
    await page.keyboard.type(second.key.slice(0, 2));
    for (const step of [() => {}, () => Promise.all([release(), hydrated(page)])]) {
      await step();
      await expect(notice(page)).toContainText(`+${first.points} pontos`);
      await expect(page.getByText(`Pontuação: ${first.points}`)).toBeVisible();
      await expect(wordField(page)).toHaveValue(second.key.slice(0, 2));
    }
  });

  test('if it never does, words count, the draft stays, and the server draws the list', async ({ page }) => {
    await page.clock.install();
    await page.route('**/_next/static/**', () => {});
    await page.goto('/soletra', { waitUntil: 'commit' });
    await find(page, first);
    await find(page, second);
    await tap(page, letters[0]);
    await page.clock.runFor(15_000);
    await saved(page);
    await expect(wordField(page)).toHaveValue(letters[0]);
    await button(page, '2 Palavras').tap();
    await expect(page.locator('.words a')).toHaveText([first.text, second.text]);
  });

  test("a copy has the phone's score before its first paint", async ({ page, playwright, baseURL }) => {
    await page.goto('/soletra');
    await find(page, first);
    await saved(page);
    const stranger = await playwright.request.newContext({ baseURL });
    const copy = await stranger.get('/soletra', { headers: nowHeader(DEFAULT_NOW) });
    const body = (await copy.text()).replace('data-puzzle="', 'data-copy data-puzzle="');
    await page.route('**/soletra', (route) => route.fulfill({ response: copy, body }));
    await page.route(/_next\/static|api\/soletra/, () => {});
    await page.addInitScript(() => {
      window.scores = new Set();
      (function look() {
        const score = document.querySelector('.points')?.textContent;
        if (score) window.scores.add(score);
        requestAnimationFrame(look);
      })();
    });
    await page.reload({ waitUntil: 'commit' });
    await expect.poll(() => page.evaluate(() => [...window.scores])).toEqual([`Pontuação: ${first.points}`]);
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
      ['alugou', 'Aqui o verbo só vale no infinitivo.'],
      ['ululado', /“ululado”/],
    ] as const) {
      await send(page, word);
      await expect(notice(page)).toContainText(message);
    }
    await expect(page.getByText('Sem conexão · 2 por salvar')).toBeVisible();
    await button(page, '1 Encerrar').click();
    await expect(notice(page)).toContainText('Sem conexão.');
    for (const leave of [() => page.goBack(), () => page.keyboard.press('Escape')]) {
      await button(page, '2 Palavras').click();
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

  test('letters stay through the list and a clue, and a reload does not bring back a sent word', async ({
    page,
  }) => {
    await tap(page, first.key);
    await button(page, '2 Palavras').click();
    await link(page, 'Voltar ao jogo').click();
    await button(page, 'Pista').click();
    await expect(page.locator('.in-hand')).toContainText(lineOf(first));
    await expect(wordField(page)).toHaveValue(first.key);
    await button(page, 'Enviar').click();
    await page.reload();
    await expect(page.getByText(`Última palavra: ${first.text}`)).toBeVisible();
    await expect(wordField(page)).toHaveValue('');
  });

  test('a form sends the waiting words first, and a word that was not stored is reported', async ({
    page,
  }) => {
    await find(page, first);
    await saved(page);
    await page.goto('/soletra?ver=sair');
    await page.evaluate(
      (words) => localStorage.setItem('soletra-outbox', words),
      `${TODAY} ${third.key} 1 another`,
    );
    await page.reload();
    await expect(page.getByText('1 palavra não foi salva')).toBeVisible();
    await button(page, 'Entendi').click();
    await expect(page.getByText('1 palavra não foi salva')).toBeHidden();
    // A word with no time is refused once its day has been ended.
    await page.evaluate((words) => localStorage.setItem('soletra-outbox', words), `${TODAY} ${second.key}`);
    await button(page, 'Encerrar').click();
    await expect(page.getByText(`Pontuação total: ${first.points + second.points}`)).toBeVisible();
  });

  test('a wide screen has the list beside the hive, and a tap on it gives a clue', async ({ page }) => {
    await expect(page.locator('.words')).toHaveCount(0);
    await page.setViewportSize({ width: 1280, height: 720 });
    await find(page, first);
    await expect(page.locator('.words a')).toHaveText([first.text]);
    await button(page, '(4 letras)').first().click();
    await expect(page.locator('.in-hand')).toContainText(lineOf(second));
    await expectFitsScreen(page);
    await expectAccessible(page);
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
  await expect(page.locator('.in-hand')).toBeEmpty();
  await link(page, first.text).click();
  await expect(notice(page)).toContainText(lineOf(first));
  await button(page, '(4 letras)').first().click();
  await expect(notice(page)).toContainText('Uma pista nova precisa de sinal');
  await link(page, second.text).click();
  await expect(notice(page)).toContainText('Sem conexão. O significado chega');
  await context.setOffline(false);
  await expect(notice(page)).toContainText(lineOf(second));
});

test('a keyboard types right after a puzzle is created', async ({ page }) => {
  await page.goto('/soletra/criar');
  await hydrated(page);
  await page.locator('textarea[name=texto]').fill('N D E S A X R\n---\nnada\nserena');
  await button(page, 'Criar').click();
  await wordField(page).waitFor();
  await page.keyboard.type('nada\n');
  await expect(page.getByText('Última palavra: nada')).toBeVisible();
});
