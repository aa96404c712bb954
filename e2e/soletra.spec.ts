import { button, expectFitsScreen, find, puzzleOf, send, TODAY, wordField } from './support/play';
import { playerAt } from './support/players';
import { expect, expectAccessible, IN_BROWSER, isDrawn, setNow, test } from './support/test';

const { letters, answers } = puzzleOf(TODAY);
const [first, second] = answers;
const [centre, ...outer] = letters;

test('a whole day, from the front page to the last word', IN_BROWSER, async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: /^Soletra/ }).click();
  await expect(page.getByText(`Palavras encontradas: 0/${answers.length}`)).toBeVisible();
  await expectAccessible(page);
  for (const answer of answers.slice(0, -1)) await find(page, answer);
  await expectFitsScreen(page);
  await expectAccessible(page);
  await send(page, answers.at(-1).key);

  const total = answers.reduce((sum, { points }) => sum + points, 0);
  await expect(page.getByRole('heading', { name: 'Fim do jogo!' })).toBeVisible();
  await expect(page.getByText(`Pontuação total: ${total}`)).toBeVisible();
  await expect(page.getByText('Você achou todas as palavras')).toBeVisible();
  await expectAccessible(page);
  await page.goto('/');
  await expect(page.getByText(`Abelha-rainha · ${total} pontos`)).toBeVisible();
  await expectAccessible(page);
});

test('letters are tapped, deleted and shuffled', async ({ page }) => {
  await page.goto('/soletra');
  const cells = page.locator('button[name=letra]');
  if (isDrawn(page)) {
    const boxes = await Promise.all((await cells.all()).map((cell) => cell.boundingBox()));
    const sides = boxes.map((box) => [Math.sign(box.x - boxes[0].x), Math.sign(box.y - boxes[0].y)].join());
    expect(sides).toEqual(['0,0', '0,-1', '-1,-1', '1,-1', '-1,1', '0,1', '1,1']);
  }
  await expect(cells).toHaveText([...letters.toUpperCase()]);

  let draft = '';
  for (const letter of first.key + centre) {
    await page.locator(`button[name=letra][value=${letter}]`).tap();
    draft += letter;
    await expect(wordField(page)).toHaveValue(draft);
  }
  await expect(page.locator(isDrawn(page) ? 'input:focus' : 'input[autofocus]')).toHaveCount(0);
  await button(page, 'Apagar').tap();
  await expect(wordField(page)).toHaveValue(first.key);
  await button(page, 'Embaralhar').tap();
  await expect(cells).not.toHaveText([...letters.toUpperCase()]);
  const shuffled = await cells.allTextContents();
  expect(shuffled[0]).toBe(centre.toUpperCase());
  await button(page, 'Enviar').tap();
  await expect(page.getByText(`Pontuação: ${first.points}`)).toBeVisible();
  await expect(wordField(page)).toHaveValue('');
  await expect(cells).toHaveText(shuffled);
});

test('each refusal is named and hands the word back', async ({ page }) => {
  await page.goto('/soletra');
  await wordField(page).fill(` ${first.key.toUpperCase()} `);
  await wordField(page).press('Enter');
  await expect(page.getByText(`Última palavra: ${first.text}`)).toBeVisible();
  for (const [word, message] of [
    [first.key, 'Palavra já encontrada.'],
    ['12', 'Tem menos de 4 letras.'],
    [outer.join(''), 'Não contém a letra central.'],
    [`${centre}<b>ww`, 'Contém letras que não estão no conjunto inicial.'],
    [centre.repeat(5), 'Não está na lista de palavras válidas.'],
  ]) {
    await send(page, word);
    await expect(page.getByRole('status')).toHaveText(message);
    await expect(wordField(page)).toHaveValue(word);
    await expectFitsScreen(page);
  }
  await page.locator(`button[name=letra][value=${centre}]`).tap();
  await expect(wordField(page)).toHaveValue(centre);
});

test('the list opens by button and by digit, and has a way back', async ({ page }) => {
  await page.goto('/soletra');
  await find(page, second);
  await wordField(page).fill('abc');
  await button(page, '2 Palavras').click();
  await expect(page.getByRole('heading', { name: 'Lista de palavras' })).toBeVisible();
  const entries = page.getByRole('listitem');
  await expect(entries).toHaveText(
    answers.map((one) => (one === second ? one.text : `(${one.key.length} letras)`)),
  );
  if (isDrawn(page)) {
    const columns = await entries.evaluateAll((items) => items.map((item) => item.getBoundingClientRect().x));
    expect(new Set(columns).size).toBe(3);
  }
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Voltar ao jogo' }).click();
  await expect(wordField(page)).toHaveValue('abc');
  await send(page, '2');
  await expect(page.getByRole('heading', { name: 'Lista de palavras' })).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Enviar')).toBeVisible();
});

test('quitting asks first, shows the missed words and is final', async ({ page, context, scripted }) => {
  await page.goto('/soletra');
  await find(page, first);
  const oldTab = await context.newPage();
  await oldTab.goto('/soletra');
  await button(page, '1 Encerrar').click();
  await expect(page.getByText('revela todas as respostas e encerra este dia')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Continuar jogando' }).click();
  await send(page, '1');
  await button(page, 'Encerrar').click();
  await expect(page.getByRole('heading', { name: 'Lista completa de palavras' })).toBeVisible();
  await expect(page.getByText('(não encontrada)')).toHaveCount(answers.length - 1);
  await expect(page.getByRole('link', { name: `saiba mais: ${second.text}`, exact: true })).toHaveAttribute(
    'href',
    /dicionario/,
  );
  await expectAccessible(page);

  // With script, the other tab hears of it by itself.
  if (!scripted) await send(oldTab, second.key);
  await expect(oldTab.getByText(`Pontuação total: ${first.points}`)).toBeVisible();
  await expect(oldTab.getByText('(não encontrada)')).toHaveCount(answers.length - 1);
});

test('no unfound word reaches the phone', IN_BROWSER, async ({ page }) => {
  const bodies: string[] = [];
  await page.route('**/*', async (route) => {
    const response = await route.fetch({ maxRedirects: 0 });
    if (!/font/.test(response.headers()['content-type'] ?? '')) bodies.push(await response.text());
    await route.fulfill({ response });
  });
  await page.goto('/');
  await page.goto('/soletra');
  await find(page, first);
  for (const screen of ['lista', 'sair']) await page.goto(`/soletra?ver=${screen}`);
  await page.unrouteAll({ behavior: 'wait' });

  const received = new Set(
    bodies
      .join(' ')
      .toLowerCase()
      .split(/[^\p{L}]+/u),
  );
  expect(received).toContain(first.text);
  // Short answers can coincide with the interface's own words, or with names in minified code.
  const secret = answers.filter(({ key }) => key.length > 5).flatMap(({ key, text }) => [key, text]);
  expect(secret.filter((word) => received.has(word))).toEqual([]);
});

test('a word sent after midnight counts for the page it was typed on', async ({ page, context }) => {
  await setNow(context, '2026-12-26T02:59:00Z');
  await page.goto('/soletra');
  await setNow(context, '2026-12-26T03:01:00Z');
  await find(page, first);
  await expect(page).toHaveURL(/\/soletra\/2026-12-25/);
  await expectFitsScreen(page);
  await page.getByRole('link', { name: /Já saiu um novo Soletra/ }).click();
  await expect(
    page.getByText(`Palavras encontradas: 0/${puzzleOf('2026-12-26').answers.length}`),
  ).toBeVisible();
});

test('the way back from the list stays on its puzzle after midnight', async ({ page, context }) => {
  await page.goto('/soletra?ver=lista');
  await setNow(context, '2026-12-26T03:01:00Z');
  await page.getByRole('link', { name: 'Voltar ao jogo' }).click();
  await expect(page).toHaveURL(/\/soletra(\/|\?dia=)2026-12-25$/);
});

test('a page left open past midnight shares its own day', async ({ page, context }) => {
  await page.goto('/soletra');
  await setNow(context, '2026-12-26T03:01:00Z');
  await page.getByRole('link', { name: 'Compartilhar' }).click();
  await expect(page).toHaveURL(/\/soletra\/2026-12-25\?ver=compartilhar$/);
});

test('the future is shut, and a day without a file still has a puzzle', async ({
  page,
  context,
  baseURL,
}) => {
  expect((await page.goto('/soletra/2026-12-26')).status()).toBe(404);
  const player = playerAt({ url: baseURL });
  const tomorrow = { dia: '2026-12-26', palavra: puzzleOf('2026-12-26').answers[0].key };
  expect((await player.press(await player.open('/soletra'), 'Enviar', tomorrow)).status).toBe(404);

  await setNow(context, '2099-06-01T15:00:00Z');
  await page.goto('/soletra');
  await expect(page.locator('button[name=letra]')).toHaveCount(7);
});
