import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, expectFitsScreen, figure, find, link, send, sharedMessage, wordField } from './support/play';
import { expect, expectAccessible, test } from './support/test';

const FILES = 'lib/soletra/custom/fixtures/files';
const text = (page: Page) => page.locator('textarea[name=texto]');

async function upload(page: Page, file) {
  await page.goto('/soletra/criar');
  await page.locator('input[name=arquivo]').setInputFiles(file);
  await button(page, 'Criar').click();
}

test('a pasted puzzle is played by a friend, with extras, and touches no streak', async ({
  page,
  newPhone,
}) => {
  await page.goto('/soletra/criar');
  await expectAccessible(page);
  await text(page).fill('Turma <b>6º ano</b>\nN D E S A X R\n---\nnada\nserena');
  await button(page, 'Criar').click();
  await expect(page.getByText('Turma <b>6º ano</b>', { exact: true })).toBeVisible();
  await expectFitsScreen(page);
  await expectAccessible(page);

  const friend = await newPhone();
  await friend.goto((await sharedMessage(page)).address);
  await expect(friend.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  await send(friend, 'ANDAR');
  await expect(friend.getByRole('status')).toHaveText('Boa, “andar” é extra!');
  await button(friend, '2 Palavras').click();
  await expect(friend.getByText('Extras: 1')).toBeVisible();
  await link(friend, 'Voltar ao jogo').click();
  await expect(friend.getByText('Pontuação: 0')).toBeVisible();
  await expect(wordField(friend)).toHaveValue('');
  await send(friend, 'andar');
  await expect(friend.getByRole('status')).toHaveText('Palavra já encontrada.');
  await find(friend, { key: 'nada', text: 'nada' });
  await send(friend, 'serena');
  await expect(friend.getByText('Pontuação total: 10')).toBeVisible();
  await friend.goto('/soletra/estatisticas');
  await expect(figure(friend, 'Dias jogados')).toHaveText('0');

  await page.goto('/soletra/criar');
  await link(page, 'Turma <b>6º ano</b>').click();
  await expect(page.getByText('Palavras encontradas: 0/2')).toBeVisible();
});

test('seven letters alone are filled from the bank', async ({ page }) => {
  await page.goto('/soletra/criar');
  await text(page).fill('k, w, y, x, z, q, j');
  await button(page, 'Criar').click();
  await expect(page.getByText('Não achamos palavras')).toBeVisible();
  await text(page).fill('ndesaxr');
  await button(page, 'Criar').click();
  await find(page, { key: 'anexar', text: 'anexar' });
});

test('every way of saving a file gives the same puzzle', async ({ page }) => {
  const files = readdirSync(FILES).filter((name) => name.startsWith('ok-'));
  expect(files).toHaveLength(6);
  for (const name of files) {
    await upload(page, `${FILES}/${name}`);
    await find(page, { key: 'esquimo', text: 'esquimó' });
    await expect(page.getByText('Palavras encontradas: 1/9')).toBeVisible();
  }
});

test('a faulty file comes back with every line to mend', async ({ page }) => {
  await upload(page, `${FILES}/bad-unplayable-words.txt`);
  await expect(page.getByRole('listitem')).toHaveText([
    'Linha 13, “museu”: não contém a letra central.',
    'Linha 14, “queijo”: contém letras que não estão no conjunto inicial.',
    'Linha 15, “som”: tem menos de 4 letras.',
  ]);
  await expectAccessible(page);
  await text(page).fill((await text(page).inputValue()).replace('museu\nqueijo\nsom', ''));
  await button(page, 'Criar').click();
  await expect(page.getByText('Palavras encontradas: 0/9')).toBeVisible();
});

test('pictures, empty and oversized files are named for what they are', async ({ page }) => {
  const file = (buffer: Buffer) => ({ name: 'lista.txt', mimeType: 'text/plain', buffer });
  await upload(page, 'public/icon-192.png');
  await expect(page.getByText('é uma imagem, não um arquivo de texto')).toBeVisible();
  await upload(page, file(Buffer.alloc(0)));
  await expect(page.getByText('O arquivo está vazio')).toBeVisible();
  await button(page, 'Criar').click();
  await expect(page.getByText('Escreva as sete letras, ou escolha um arquivo.')).toBeVisible();
  for (const lines of [30_000, 900_000]) {
    await upload(page, file(Buffer.from(`ndesaxr\n${'nada\n'.repeat(lines)}`)));
    await expect(page.getByText(/limite (é )?de 100 kB/)).toBeVisible();
  }
});

test('a messy paste keeps its title and letters through a refusal', async ({ page }) => {
  await page.goto('/soletra/criar');
  await page.locator('input[name=titulo]').fill('👩‍🏫 Revisão');
  await page.locator('input[name=letras]').fill('o e i m q s u');
  await text(page).fill('*Palavras:*\n1. osso museu\n2. merda\n• sumo/sumô');
  await button(page, 'Criar').click();
  await expect(page.getByText('do campo “Sete letras”: O E I M Q S U, com O no centro')).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveText([
    'Linha 2, “museu”: não contém a letra central.',
    /^Linha 3, “merda”: .*palavra ofensiva/,
  ]);
  await text(page).fill('*Palavras:*\n1. osso, meio\n• sumo/sumô');
  await button(page, 'Criar').click();
  await expect(page.getByText('Palavras encontradas: 0/3')).toBeVisible();
  await expect(page.getByText('👩‍🏫 Revisão', { exact: true })).toBeVisible();
});

test('a text that reads two ways is asked about', async ({ page }) => {
  await upload(page, {
    name: 'a.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('Soletra\naelorst\nsala'),
  });
  await expect(page.getByRole('heading', { name: 'Quais são as letras?' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('radio', { name: /linha 2/ }).check();
  await button(page, 'Continuar').click();
  await expect(button(page, 'A, letra central')).toBeVisible();
  await expect(page.getByText('Palavras encontradas: 0/1')).toBeVisible();
});

test('an unclear list is shown first, and a press creates only what was shown', async ({ page }) => {
  await page.goto('/soletra/criar');
  await text(page).fill('agtosre\narara, garça\ntora, tatu');
  await button(page, 'Criar').click();
  await expect(page.getByText('De fora: garça, tatu.')).toBeVisible();
  await text(page).fill('agtosre\narara, garça\ntora, tatu\ngato');
  await button(page, 'São palavras').click();
  await expect(page.getByText('terá 3 palavras')).toHaveCount(2);
  await button(page, 'São dicas').click();
  await expect(page.getByText('Palavras encontradas: 0/3')).toBeVisible();
});

test('typed words join a file, and one press keeps those that fit', async ({ page }) => {
  await page.goto('/soletra/criar');
  await text(page).fill('rato\nnuvem');
  await page
    .locator('input[name=arquivo]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('agtosre\ngato') });
  await button(page, 'Criar').click();
  await expect(text(page)).toHaveValue('agtosre\ngato\nrato\nnuvem');
  await button(page, 'Criar').click();
  await button(page, 'Ficar com as que cabem').click();
  await expect(page.getByText('A no centro · 2 palavras')).toBeVisible();
});
