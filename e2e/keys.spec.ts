import type { Page } from '@playwright/test';
import { encodeWaiting } from '@/lib/soletra/rules/waiting-word';
import { askToMerge, enterKey, keyIn, keyOnScreen, keyOver, showKey } from './support/key-steps';
import { button, find, link, puzzleOf, saved, TODAY } from './support/play';
import { playerAt } from './support/players';
import { DEFAULT_NOW, expect, expectAccessible, setNow, test } from './support/test';

const [first, second] = puzzleOf(TODAY).answers;

async function play(page: Page, word) {
  await page.goto('/soletra');
  await find(page, word);
  await saved(page);
}

async function expectScore(page: Page, points: number) {
  await page.goto('/soletra');
  await expect(page.getByText(`Pontuação: ${points}`)).toBeVisible();
}

const signOthersOut = async (client) =>
  client.press(
    await client.press(await client.open('/levar'), 'Desconectar outros aparelhos'),
    'Desconectar',
  );

async function sendWaiting(client, playerTag: string) {
  const body = new FormData();
  body.set(
    'espera',
    encodeWaiting({ puzzleId: TODAY, word: second.key, at: Date.parse(DEFAULT_NOW), playerTag }),
  );
  return (await client.request('/api/soletra/palavras', { method: 'POST', body })).json();
}

test('a key brings a game to a new phone, points out a mistyped word, and can be replaced', async ({
  page,
  newPhone,
}) => {
  const [phone, late] = [await newPhone(), await newPhone()];
  await play(page, first);
  const key = await showKey(page);
  await expectAccessible(page);
  const mistyped = key.replace(/^\S+/, 'xuxuzinho');
  await enterKey(phone, mistyped);
  await expect(phone.getByText(/Confira “xuxuzinho”/)).toBeVisible();
  await expect(phone.locator('input[name=chave]')).toHaveValue(mistyped);
  expect(phone.url()).not.toContain('xuxuzinho');
  await expectAccessible(phone);
  await enterKey(phone, key.toUpperCase());
  await expect(phone.getByRole('status')).toContainText('está neste aparelho');
  await expectScore(phone, first.points);
  expect(await showKey(phone)).toBe(key);

  await link(phone, 'Trocar a chave').click();
  await button(phone, 'Trocar a chave').click();
  expect(await keyOnScreen(phone)).not.toBe(key);
  await enterKey(late, key);
  await expect(late.getByText(/Essa chave não serve/)).toBeVisible();
});

test('two people take turns on a tablet, and one leaves with her key', async ({ page }) => {
  await play(page, first);
  await page.goto('/entrar');
  await button(page, 'Outra pessoa').click();
  await page.getByLabel('Quem já jogava aqui').fill('Ana');
  await page.getByLabel('Quem vai jogar agora').fill('Bia');
  await button(page, 'Começar').click();
  await expect(link(page, /Jogando: Bia/)).toBeVisible();
  await play(page, second);
  await expect(page.getByRole('banner')).toContainText('Bia');
  await expectScore(page, second.points);

  await page.goto('/entrar');
  await expectAccessible(page);
  await button(page, 'Ana').click();
  await expect(link(page, /Jogando: Ana/)).toBeVisible();
  await expectScore(page, first.points);
  await page.goto('/entrar');
  await button(page, 'Sair deste aparelho').click();
  const key = await keyOnScreen(page);
  await button(page, 'Já guardei: sair').click();
  await expect(page.getByRole('status')).toContainText('Nada foi apagado');
  await expectScore(page, second.points);
  await expect(page.getByRole('banner')).not.toContainText('Bia');

  await enterKey(page, key);
  await button(page, 'Manter os dois').click();
  await expect(link(page, /Jogando: Jogador 2/)).toBeVisible();
  await expectScore(page, first.points);
});

test('a visit stands in front of the computer’s player, asks for the key again, and ends', async ({
  page,
  newPhone,
}) => {
  const computer = await newPhone();
  await play(page, first);
  await play(computer, second);
  const key = await showKey(page);
  await enterKey(computer, key, { isPublic: true });
  await expect(computer.getByText(/de visita/)).toBeVisible();
  await expectScore(computer, first.points);
  for (const path of [
    '/privacidade?ver=apagar',
    '/levar?ver=desconectar',
    '/levar?ver=trocar',
    '/levar?ver=chave',
  ]) {
    await computer.goto(path);
    await expect(computer.getByRole('heading', { name: 'Digite a sua chave de novo' })).toBeVisible();
  }
  await computer.locator('input[name=chave]').fill(key);
  await button(computer, 'Continuar').click();
  expect(await keyOnScreen(computer)).toBe(key);
  await setNow(computer.context(), `${TODAY}T19:01:00Z`);
  await computer.goto('/soletra');
  await expect(computer.getByText(/A visita neste computador terminou/)).toBeVisible();
  await button(computer, 'Sair deste aparelho').click();
  await expect(computer.getByRole('status')).toContainText('é de outra pessoa');
  await expectScore(computer, second.points);
});

test('a visitor who was signed out plays for nobody until they enter again', async ({ baseURL }) => {
  const [computer, phone] = [playerAt({ url: baseURL }), playerAt({ url: baseURL })];
  await computer.press(await computer.open('/soletra'), 'Enviar', { palavra: first.key });
  await computer.press(await computer.open('/entrar'), 'Entrar', {
    chave: await keyOver(phone),
    publico: 'sim',
  });
  const board = await computer.open('/soletra');
  const chave = keyIn(await signOthersOut(phone));
  // Twice, because the first refusal must not uncover the computer's own player.
  for (const _ of [1, 2]) {
    expect((await computer.press(board, 'Enviar', { palavra: second.key })).text).toContain('nada foi feito');
    expect((await sendWaiting(computer, '')).trouble).toBe('changed');
    // The visitor's own waiting words are answered, so that they do not hold up leaving.
    expect(Object.values((await sendWaiting(computer, 'visitors')).verdicts)).toEqual([null]);
    for (const path of ['/', '/soletra', '/blackjack'])
      expect((await computer.open(path)).text).toContain('A visita neste computador terminou');
  }
  const home = await computer.press(await computer.open('/entrar'), 'Entrar', { chave });
  expect((await computer.open('/soletra')).text).toContain('Pontuação: 0');
  await computer.press(home, 'Sair deste aparelho');
  expect((await computer.open('/soletra')).text).toMatch(new RegExp(`Pontuação: ${first.points}(?!\\d)`));
});

test('a device that was signed out is not told that it has signed the others out', async ({ baseURL }) => {
  const [old, phone] = [playerAt({ url: baseURL }), playerAt({ url: baseURL })];
  await phone.press(await phone.open('/entrar'), 'Entrar', { chave: await keyOver(old) });
  await signOthersOut(phone);
  for (const [path, label] of [
    ['/levar', 'Desconectar outros aparelhos'],
    ['/levar?ver=desconectar', 'Desconectar'],
    ['/levar?ver=trocar', 'Trocar a chave'],
  ])
    expect((await old.press(await old.open(path), label)).text).toContain('já tinha sido desconectado');
});

test('a founder is offered a key once, an invitation offers another player, and a merge names who stays', async ({
  page,
  newPhone,
}) => {
  await page.goto('/turma');
  await page.locator('input[name=turma]').fill('Família');
  await page.locator('input[name=nome]').fill('Ana');
  await button(page, 'Criar turma').click();
  await button(page, 'Não precisa').click();
  await expect(button(page, 'Ver a chave')).toBeHidden();
  const invitation = /\/turma\/\w+/.exec(await page.locator('.shared-text').first().textContent())[0];
  const key = await showKey(page);
  await page.goto(invitation);
  await button(page, 'Outra pessoa').click();
  await button(page, 'Começar').click();
  await expect(page.getByLabel('Seu nome ou apelido')).toBeVisible();

  const other = await newPhone();
  await other.goto(invitation);
  await other.getByLabel('Seu nome ou apelido').fill('Aninha');
  await button(other, 'Entrar').click();
  await expect(link(other, 'Pessoas')).toBeVisible();
  await askToMerge(other, key);
  await expect(other.getByText(/fica o nome Ana, e Aninha sai/)).toBeVisible();
});

test('a three-day streak brings the offer, until the key has been seen', async ({ page, context }) => {
  for (const day of ['2026-12-23', '2026-12-24', TODAY]) {
    await setNow(context, `${day}T15:00:00Z`);
    await page.goto('/');
    await expect(button(page, 'Ver a chave')).toBeHidden();
    await play(page, puzzleOf(day).answers[0]);
  }
  await page.goto('/soletra?ver=sair');
  await button(page, 'Encerrar').click();
  await expect(page.getByText(/para não perder a sua sequência/)).toBeVisible();
  await page.goto('/');
  await button(page, 'Ver a chave').click();
  await link(page, 'Já guardei').click();
  await expect(link(page, 'Minha chave')).toBeVisible();
  await expect(button(page, 'Ver a chave')).toBeHidden();
});

test('a new puzzle brings the offer, until it is declined', async ({ page }) => {
  await page.goto('/soletra/criar');
  await page.locator('[name=texto]').fill('ndesaxr');
  await button(page, 'Criar').click();
  await link(page, /Guardar a chave/).click();
  await expect(page.getByText(/para não perder o seu desafio/)).toBeVisible();
  await button(page, 'Não precisa').click();
  await expect(button(page, 'Ver a chave')).toBeHidden();
  await button(page, 'Voltar ao jogo').click();
  await expect(button(page, 'Enviar')).toBeVisible();
  await expect(link(page, /Guardar a chave/)).toBeHidden();
});

test('a form that was drawn for another player of the device does nothing', async ({ baseURL }) => {
  const [tablet, phone] = [playerAt({ url: baseURL }), playerAt({ url: baseURL })];
  const asNewcomer = await tablet.open('/soletra');
  const asFirst = await tablet.press(asNewcomer, 'Enviar', { palavra: first.key });
  const erasing = await tablet.open('/privacidade?ver=apagar');
  const chave = await keyOver(phone);
  await tablet.press(await tablet.open('/entrar'), 'Entrar', { chave });
  for (const [stale, label] of [
    [asNewcomer, 'Enviar'],
    [asFirst, 'Enviar'],
    [erasing, 'Apagar tudo'],
  ])
    expect((await tablet.press(stale, label, { palavra: second.key })).text).toContain('Mudou quem joga');
  expect((await phone.open('/soletra')).text).toContain('Pontuação: 0');
  expect(await keyOver(phone)).toBe(chave);
});

test('erasing says what happened, after a lost reply too', async ({ baseURL }) => {
  const player = playerAt({ url: baseURL });
  const erase = async () =>
    (await player.press(await player.open('/privacidade?ver=apagar'), 'Apagar tudo')).text;
  expect(await erase()).toContain('nada foi apagado');
  await player.press(await player.open('/soletra'), 'Enviar', { palavra: first.key });
  const { cookie } = player;
  expect(await erase()).toContain('Seus dados foram apagados');
  player.cookie = cookie;
  expect(await erase()).toContain('Seus dados foram apagados');
});
