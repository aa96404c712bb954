import { button, figure, find, link, puzzleOf, saved, send, sharedMessage, TODAY } from './support/play';
import { playerAt } from './support/players';
import { expect, expectAccessible, setNow, test } from './support/test';

const { answers } = puzzleOf(TODAY);
const pangram = answers.find((answer) => answer.pangram);

test('a stranger opens a shared result the next day, and cannot edit it', async ({ page, newPhone }) => {
  await page.goto('/soletra');
  await find(page, pangram);
  await link(page, 'Compartilhar').click();
  const { text, address } = await sharedMessage(page);
  expect(text.split('\n')).toEqual([
    expect.stringMatching(/^Soletra 25\/12 · /),
    expect.stringMatching(new RegExp(`^[🟩🟨🟧⬜]+⭐ 1/${answers.length}$`, 'u')),
    `${pangram.points} pontos`,
    expect.stringMatching(/\/r\/\w{10,27}$/),
  ]);
  await expect(page.getByText(address)).toBeVisible();
  await expect(link(page, 'WhatsApp')).toHaveAttribute('href', /^https:\/\/api\.whatsapp\.com\/send\?text=/);
  await expectAccessible(page);

  const stranger = await newPhone();
  await setNow(stranger.context(), '2026-12-26T15:00:00Z');
  await stranger.goto(address.replace('/r/s', '/r/s1'));
  await expect(stranger.getByRole('heading', { name: 'Este link não é válido' })).toBeVisible();
  for (const after of ['.', ').', ']']) {
    await stranger.goto(address + after);
    await expect(stranger).toHaveURL(address);
  }
  await expect(stranger.getByRole('heading', { name: `${pangram.points} pontos` })).toBeVisible();
  expect(text + (await stranger.content())).not.toContain(pangram.text);
  await expectAccessible(stranger);

  await expect(stranger.locator('meta[property="og:url"]')).toHaveAttribute('content', address);
  const preview = await stranger.locator('meta[property="og:image"]').getAttribute('content');
  const png = await (await stranger.request.get(preview)).body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(png.length).toBeLessThan(300_000);

  await link(stranger, 'Jogar este Soletra').click();
  await expect(stranger.getByText(`Palavras encontradas: 0/${answers.length}`)).toBeVisible();
  expect(await stranger.context().cookies()).toEqual([]);

  await page.goto(address);
  await expect(page.getByRole('heading', { name: 'Igual ao seu placar' })).toBeVisible();
});

test("a friend's score stays on the rank bar, through moves and other screens", async ({ page }) => {
  await page.goto(`/soletra/${TODAY}?amigo=96`);
  await find(page, answers[0]);
  await button(page, 'Embaralhar').click();
  await link(page, 'Compartilhar').click();
  await link(page, 'Voltar ao jogo').click();
  await expect(page.locator('.friend-mark')).toHaveCount(1);
  await setNow(page.context(), '2026-12-26T15:00:00Z');
  await page.reload();
  await expect(page).toHaveURL(/2026-12-25\?amigo=96/);
});

test("a custom puzzle's score leads to the puzzle, with a mark", async ({ page, newPhone, baseURL }) => {
  const author = playerAt({ url: baseURL });
  const { path } = await author.press(await author.open('/soletra/criar'), 'Criar', {
    texto: 'ndesaxr\nnada\nserena',
  });
  const [puzzle] = /\/soletra\/[\w-]+/.exec(path);
  await page.goto(puzzle);
  await find(page, { key: 'nada', text: 'nada' });
  await saved(page);
  await page.goto(`${puzzle}?ver=compartilhar`);
  const friend = await newPhone();
  await friend.goto((await sharedMessage(page)).address);
  await expect(friend).toHaveURL(`${baseURL}${puzzle}?amigo=4`);
  await expect(friend.locator('.friend-mark')).toHaveCount(1);
});

test('the front page lists what there is to do today', async ({ page }) => {
  await page.goto('/');
  await expect(page.locator('.today a')).toHaveText([/^Soletra/, /^Desafio do Blackjack/, 'Criar uma turma']);
});

test('hints come on request, and the summary says so', async ({ page }) => {
  await page.goto('/soletra');
  await button(page, '2 Palavras').click();
  await link(page, 'Como começam as que faltam?').click();
  await button(page, 'Mostrar dicas').click();
  await expect(
    page.getByText(`Pangramas que faltam: ${answers.filter((one) => one.pangram).length}`),
  ).toBeVisible();
  const counts = await page.locator('td b').allTextContents();
  expect(counts.reduce((sum, cell) => sum + Number(cell), 0)).toBe(answers.length);
  await expectAccessible(page);
  await link(page, 'Voltar ao jogo').click();
  await link(page, 'Compartilhar').click();
  expect((await sharedMessage(page)).text).toContain('💡 com dicas');
});

test('a conjugation is refused, and an extra is praised and counts in the share and the statistics', async ({
  page,
}) => {
  await page.goto('/soletra');
  await send(page, 'alugou');
  await expect(page.getByRole('status')).toHaveText('Aqui o verbo só vale no infinitivo.');
  await send(page, 'ululado');
  await expect(page.getByRole('status')).toHaveText('Boa, “ululado” é extra!');
  await link(page, 'Compartilhar').click();
  expect((await sharedMessage(page)).text).toContain('1 extra\n');
  await page.goto('/soletra/estatisticas');
  await expect(figure(page, 'Palavras extras')).toHaveText('1');
});

test('the site can be installed, with icons that exist', async ({ page, request }) => {
  await page.goto('/');
  const manifest = await (
    await request.get(await page.locator('link[rel=manifest]').getAttribute('href'))
  ).json();
  expect(manifest).toMatchObject({ display: 'standalone', icons: { length: 3 } });
  for (const { src, sizes } of manifest.icons) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
