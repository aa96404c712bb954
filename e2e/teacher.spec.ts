import { readFileSync } from 'node:fs';
import { invitationIn } from './support/invitation';
import { button, expectFitsScreen, find, hydrated, link, saved, sharedMessage } from './support/play';
import { playerAt } from './support/players';
import { expect, expectAccessible, test } from './support/test';

const word = (text: string) => ({ key: text, text });

test("a teacher goes from a messy paste, through an edit, to a class's results", async ({
  page,
  newPhone,
  baseURL,
}) => {
  test.slow();
  await page.goto('/turma');
  await page.locator('[name=turma]').fill('6º B');
  await page.locator('[name=nome]').fill('Prof');
  await button(page, 'Criar turma').click();
  await expect(page).toHaveURL(/\/turma\/[\dA-Z]{10}$/);
  const turma = new URL(page.url()).pathname;
  const invitation = invitationIn(await page.content());

  await page.goto('/soletra/criar');
  await page
    .locator('[name=texto]')
    .fill('*Revisão*\nLetras: O E I M Q S U\n1. osso\n2) *esquimó*\n• meio, mesmo');
  await button(page, 'Criar').click();
  await link(page, 'Conferir e editar').click();
  await expect(page.getByText('O no centro · 4 palavras')).toBeVisible();
  await expectAccessible(page);
  const editor = new URL(page.url()).pathname;
  const puzzle = editor.replace('/editar', '');
  await button(page, 'Passar para 6º B').click();
  await expect(page.getByText('Só você vê estes resultados.')).toBeVisible();

  const bia = await newPhone();
  await bia.goto(invitation);
  await bia.locator('[name=nome]').fill('Bia');
  await button(bia, 'Entrar').click();
  await expect(bia.getByText('Quem organiza a turma vê o seu resultado')).toBeVisible();
  await link(bia, /Revisão/).click();
  await expect(bia.getByText('Feito por um jogador', { exact: true })).toBeVisible();
  await expectFitsScreen(bia);
  await find(bia, word('osso'));
  await find(bia, word('meio'));
  await saved(bia);
  for (const secret of ['editar', 'folha?ver=gabarito', 'arquivo']) {
    await bia.goto(`${puzzle}/${secret}`);
    await expect(bia).toHaveURL(puzzle);
  }

  await page.goto(editor);
  await page.getByLabel('Título').fill('Revisão 2');
  await page.getByRole('checkbox', { name: 'meio' }).uncheck();
  await page.locator('summary', { hasText: 'mesmo' }).click();
  await page.getByLabel('Dica de mesmo').fill('Que merda');
  await page.getByLabel('Acrescentar palavras').fill('sumo: Suco da fruta');
  await button(page, 'Salvar').click();
  await expect(page.getByText('“merda” é uma palavra ofensiva')).toBeVisible();
  await page.getByLabel('Dica de mesmo').fill('Igualzinho');
  await button(page, 'Salvar').click();
  await expect(page.getByRole('status')).toContainText('Salvo.');
  await expect(page.getByLabel('Acrescentar palavras')).toHaveValue('');
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Baixar arquivo').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    'Título: "Revisão 2"\nLetras: O E I M Q S U\n---\nosso\nesquimó\nmesmo: "Igualzinho"\nsumo: "Suco da fruta"\n',
  );
  await page.getByLabel('Título').fill('Revisão 2 impressa');
  await button(page, 'Imprimir folha').click();
  await expect(page.getByRole('heading', { name: 'Revisão 2 impressa' })).toBeVisible();
  await expect(
    page.getByRole('listitem').filter({ hasText: 'Igualzinho' }).getByRole('img'),
  ).toHaveAccessibleName('5 letras');
  await expectAccessible(page);
  await link(page, 'Ver o gabarito').click();
  await expect(page.getByRole('img', { name: 'esquimó' })).toBeVisible();

  await bia.goto(puzzle);
  await expect(bia.getByText('Palavras encontradas: 2/5')).toBeVisible();
  await find(bia, word('sumo'));
  await saved(bia);
  const caio = playerAt({ url: baseURL });
  await caio.press(await caio.open(invitation), 'Entrar', { nome: 'Caio' });
  await caio.press(await caio.open(puzzle), 'Enviar', { palavra: 'mesmo' });
  expect((await caio.open(`${turma}?ver=desafios&desafio=${puzzle.slice(9)}`)).html).not.toContain('esquimó');

  await page.goto(turma);
  await link(page, /Revisão 2/).click();
  await expect(page.getByRole('list', { name: 'Classificação' }).getByRole('listitem')).toHaveText([
    /Bia.*3 de 5 palavras/,
    /Caio.*1 de 4 palavras/,
  ]);
  await expect(page.locator('summary').first()).toHaveText('esquimó ninguém achou');
  await expectAccessible(page);

  await link(bia, 'Denunciar').click();
  await button(bia, 'Denunciar').click();
  await expect(bia.getByText('Denúncia enviada')).toBeVisible();

  await page.goto(`${puzzle}?ver=sair`);
  await button(page, 'Encerrar').click();
  await expect(page.getByText('Lista completa de palavras')).toBeVisible();
  expect((await sharedMessage(page)).address).toContain(puzzle.slice(-16));
  await page.goto('/privacidade?ver=apagar');
  await page.getByLabel('Apagar também o desafio que criei').check();
  await button(page, 'Apagar tudo').click();
  await expect(page).toHaveURL(/aviso=apagado/);
  await bia.goto(puzzle);
  await expect(bia.getByText('Este desafio foi apagado')).toBeVisible();
});

test('lesson words become a puzzle with a goal and a last day, and the rest lead to another', async ({
  page,
  newPhone,
  baseURL,
}) => {
  const lesson = ['chuva', 'carro', 'vaca', 'nuvem', 'vento', 'neblina', 'granizo'];
  await page.goto('/soletra/criar');
  await page.locator('[name=texto]').fill(lesson.join('\n'));
  await button(page, 'Criar').click();
  await expect(button(page, 'Usar estas letras')).toHaveCount(3);
  await expectAccessible(page);
  await button(page, 'Usar estas letras').first().click();
  await page.getByLabel('Meta de palavras').fill('2');
  await page.getByLabel('Último dia').fill('2099-03-05');
  const puzzle = new URL(page.url()).pathname.replace('/editar', '');
  const words = await page.locator('summary b').allTextContents();
  await button(page, 'Criar outro com as palavras que sobraram').click();
  await expect(page.locator('[name=texto]')).toHaveValue(
    lesson.filter((one) => !words.includes(one)).join('\n'),
  );

  const pupil = await newPhone();
  await pupil.goto(puzzle);
  await expect(pupil.locator('meta[property="og:description"]')).toHaveAttribute(
    'content',
    /feito por um jogador/,
  );
  expect((await playerAt({ url: baseURL }).request('/previa/desafio')).status).toBe(200);
  await expect(pupil.getByText('Meta: 0 de 2')).toBeVisible();
  await expect(pupil.locator('#own-address')).toHaveCount(0);
  for (const typed of words.slice(0, 2)) await find(pupil, word(typed));
  await expect(pupil.getByText('Meta cumprida!')).toBeVisible();
  await pupil.goto(`${puzzle}?ver=sair`);
  await expect(pupil.getByText('Este desafio vale até 05/03/2099.')).toBeVisible();
  await expect(button(pupil, 'Encerrar')).toHaveCount(0);
});

test("a pupil's open page follows an edit", async ({ page, newPhone, javaScriptEnabled }) => {
  await page.goto('/soletra/criar');
  await page.locator('[name=texto]').fill('oeimqsu\nosso: Duro e branco\nmesmo: Tal e qual\nesquimó');
  await button(page, 'Criar').click();
  await link(page, 'Conferir e editar').click();
  await expect(page.getByText('O no centro · 3 palavras')).toBeVisible();
  const editor = new URL(page.url()).pathname;
  const puzzle = editor.replace('/editar', '');
  async function add(typed: string) {
    await page.goto(editor);
    await page.getByLabel('Acrescentar palavras').fill(typed);
    await button(page, 'Salvar').click();
    await expect(page.getByRole('status')).toContainText('Salvo.');
  }

  const pupil = await newPhone();
  await pupil.goto(`${puzzle}?ver=lista`);
  if (javaScriptEnabled) await hydrated(pupil);
  await add('meio: Metade');
  await button(pupil, '(5 letras)').click();
  await expect(pupil.getByText('Palavras encontradas: 0/4')).toBeVisible();
  await expect(pupil.getByRole('status')).toBeEmpty();
  await button(pupil, '(5 letras)').click();
  await expect(pupil.getByRole('status')).toContainText('Tal e qual');

  await link(pupil, 'Voltar ao jogo').click();
  await find(pupil, word('osso'));
  await saved(pupil);
  await add('momiq');
  await find(pupil, word('momiq'));
  await expect(pupil.getByText('Palavras encontradas: 2/5')).toBeVisible();
  await expect(pupil.getByText('Tal e qual')).toBeVisible();
});

test('a deleted puzzle leaves a turma and the lists', async ({ page }) => {
  await page.goto('/turma');
  await page.locator('[name=turma]').fill('6º B');
  await page.locator('[name=nome]').fill('Prof');
  await button(page, 'Criar turma').click();
  await expect(page).toHaveURL(/\/turma\/[\dA-Z]{10}$/);
  const turma = new URL(page.url()).pathname;
  for (const title of ['Primeiro', 'Segundo']) {
    await page.goto('/soletra/criar');
    await page.locator('[name=texto]').fill(`oeimqsu\nosso`);
    await button(page, 'Criar').click();
    await link(page, 'Conferir e editar').click();
    await expect(page).toHaveURL(/editar$/);
    const editor = page.url();
    for (const [typed, label] of [
      ['Rascunho', 'Passar para 6º B'],
      [title, 'Resultados de 6º B'],
    ]) {
      await page.goto(editor);
      await page.getByLabel('Título').fill(typed);
      await button(page, label).click();
      await expect(page.getByText('Só você vê estes resultados.')).toBeVisible();
      await expect(page.getByRole('heading', { name: typed })).toBeVisible();
    }
  }
  await page.goto('/soletra/criar');
  await expectAccessible(page);
  await link(page, 'editar Segundo').click();
  await link(page, 'Apagar desafio').click();
  await button(page, 'Apagar').click();
  await expect(page.getByText('Este desafio foi apagado')).toBeVisible();
  for (const path of [turma, `${turma}?ver=desafios`, '/soletra/criar']) {
    await page.goto(path);
    await expect(page.getByText('Primeiro', { exact: true })).toBeVisible();
    await expect(page.getByText('Segundo')).toHaveCount(0);
  }
});
