import type { Page } from '@playwright/test';
import { askToMerge, enterKey, keyOnScreen, keyOver, showKey } from './support/key-steps';
import { button, find, link, puzzleOf, saved, TODAY } from './support/play';
import { playerAt } from './support/players';
import { expect, expectAccessible, setNow, test } from './support/test';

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
  await expectScore(computer, second.points);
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
  await page.goto('/');
  await button(page, 'Ver a chave').click();
  await link(page, 'Já guardei').click();
  await expect(link(page, 'Minha chave')).toBeVisible();
  await expect(button(page, 'Ver a chave')).toBeHidden();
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
