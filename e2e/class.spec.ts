import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { CLASS_LIST, SHORT_NAMES } from './support/class-list';
import { enterKey, showKey } from './support/key-steps';
import { button, expectFitsScreen, find, link, puzzleOf, saved } from './support/play';
import { expect, expectAccessible, setNow, test } from './support/test';

/** Each lesson is in another week. `words` pairs each word with its points. */
const LESSONS = [
  {
    day: '2026-12-18',
    title: 'Primeira',
    letters: 'oeimqsu',
    words: [
      ['meio', 4],
      ['mesmo', 5],
    ],
  },
  {
    day: '2026-12-25',
    title: 'Segunda',
    letters: 'ndesaxr',
    words: [
      ['nada', 4],
      ['serena', 6],
    ],
  },
];

const at = (page: Page, day: string) => setNow(page.context(), `${day}T15:00:00Z`);

async function foundClass(teacher: Page, list: string) {
  await teacher.goto('/turma');
  await teacher.locator('[name=turma]').fill('6º B');
  await teacher.locator('[name=nome]').fill('Prof');
  await teacher.getByRole('checkbox').check();
  await button(teacher, 'Criar turma').click();
  await teacher.locator('[name=lista]').fill(list);
  await button(teacher, 'Adicionar').click();
  await button(teacher, 'Confirmar').click();
  await expect(teacher).toHaveURL(/ver=cartoes/);
  await expect(teacher.locator('.card-key').nth(0)).toBeVisible();
  return {
    turma: new URL(teacher.url()).pathname,
    keys: await teacher.locator('.card-key').allTextContents(),
  };
}

test('35 pupils share 3 computers for two weeks, and the spreadsheet equals their play', async ({
  page: teacher,
  newPhone,
}) => {
  test.slow();
  await at(teacher, LESSONS[0].day);
  const { turma, keys } = await foundClass(teacher, CLASS_LIST);
  expect(await teacher.locator('.pupil-card h3').allTextContents()).toEqual(SHORT_NAMES);
  const sheet = SHORT_NAMES.map((name) => ({ name, cells: [], weeks: [] }));

  for (const [week, { day, title, letters, words }] of LESSONS.entries()) {
    await at(teacher, day);
    await teacher.goto('/soletra/criar');
    await teacher
      .locator('[name=texto]')
      .fill([`Título: ${title}`, letters, '---', ...words.map(([word]) => word)].join('\n'));
    await button(teacher, 'Criar').click();
    await link(teacher, 'Conferir e editar').click();
    await button(teacher, 'Passar para 6º B').click();
    await expect(teacher.getByText('Só você vê estes resultados.')).toBeVisible();

    // New browsers stand for computers that were wiped. Nobody presses Sair, so each card replaces the last one's visit.
    const computers = [await newPhone(), await newPhone(), await newPhone()];
    for (const computer of computers) await at(computer, day);
    for (const [nth, row] of sheet.entries()) {
      // To keep the journey short, each lesson has a little over half of the class, and five pupils come to both.
      if (week === 0 ? nth >= 20 : nth < 15) {
        row.cells.push('', '', '');
        row.weeks.push('0');
        continue;
      }
      const computer = computers[nth % 3];
      await enterKey(computer, keys[nth]);
      await expect(computer).toHaveURL(/soletra\/desafio-/);
      await expect(computer.locator('.card-note b')).toHaveText(row.name);
      const [text, points] = words[nth % 2];
      await find(computer, { key: text, text });
      await saved(computer);
      row.cells.push('1', String(points), '0');
      const daily = nth === 17 ? puzzleOf(day).answers[0] : undefined;
      if (daily) {
        await computer.goto('/soletra');
        await find(computer, daily);
        await saved(computer);
      }
      row.weeks.push(String(daily?.points ?? 0));
    }
    for (const computer of computers) await computer.context().close();
  }

  await teacher.goto(`${turma}?ver=resultados`);
  await expect(teacher.getByText('não começou')).toHaveCount(30);
  await expectAccessible(teacher);
  const file = await teacher.request.get(`${turma}/resultados.csv`);
  const [header, ...rows] = parse(await file.text(), { delimiter: ';', bom: true });
  expect(header.slice(0, 2)).toEqual(['Nome', 'Primeira (18/12/2026): palavras']);
  expect(rows).toEqual(sheet.map(({ name, cells, weeks }) => [name, ...cells, ...weeks]));
});

test('a card sees only its class and Soletra, and the teacher keeps the list', async ({
  page: teacher,
  newPhone,
}) => {
  const { turma, keys } = await foundClass(teacher, 'Ana Souza, Bia Reis');
  const lab = await newPhone();
  await enterKey(lab, keys[0]);
  await expect(lab).toHaveURL(turma);
  await lab.goto('/soletra');
  await expectFitsScreen(lab);
  for (const path of ['/', turma, `${turma}?ver=cartoes`, `${turma}?ver=convite`]) {
    await lab.goto(path);
    await expect(lab.locator('body')).not.toContainText(/Blackjack|Trinta e Um|Chame a turma|Imprima/);
  }
  await lab.goto('/blackjack');
  await expect(lab).toHaveURL('/pagina-nao-encontrada');
  expect((await lab.request.get(`${turma}/resultados.csv`)).status()).toBe(403);
  await button(lab, 'Sair').click();
  await expect(lab.getByText('Você saiu deste aparelho.')).toBeVisible();

  await teacher.goto(`${turma}?ver=membros`);
  await teacher.locator('[name=arquivo]').setInputFiles({
    name: 'lista.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Nome\nAna Lima\nCaio Luz'),
  });
  await button(teacher, 'Adicionar').click();
  await button(teacher, 'Confirmar').click();
  await expect(teacher.getByText('Falta dizer quem é Ana Lima.')).toBeVisible();
  await teacher.getByLabel('Quem é Ana Lima').selectOption('novo');
  await button(teacher, 'Confirmar').click();
  await expect(teacher.getByText('4 cartões')).toBeVisible();
  expect(await teacher.locator('.pupil-card h3').allTextContents()).toEqual(['Ana', 'Bia', 'Ana L.', 'Caio']);

  const ownKey = await showKey(teacher);
  await enterKey(lab, ownKey, { isPublic: true });
  await expect(lab).toHaveURL('/');
  await lab.goto(`${turma}?ver=cartoes`);
  await lab.locator('[name=chave]').fill(ownKey);
  await button(lab, 'Continuar').click();
  await expect(lab.getByText('4 cartões')).toBeVisible();

  await teacher.goto('/privacidade?ver=apagar');
  await expect(teacher.getByText(/4 alunos com cartão será apagado/)).toBeVisible();
  await teacher.goto(`${turma}?ver=membros`);
  await teacher.locator('summary', { hasText: 'Acabar para todos' }).click();
  await teacher.locator('[name=turma]').fill('6º B');
  await button(teacher, 'Encerrar turma').click();
  await expect(teacher.getByText('A turma foi encerrada.')).toBeVisible();
  await teacher.goto(turma);
  await expect(teacher.getByText(/menos o de quem entrava com cartão/)).toBeVisible();
  await enterKey(lab, keys[0]);
  await expect(lab.getByText('Essa chave não serve.')).toBeVisible();
});
