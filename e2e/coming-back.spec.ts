import { button, figure, find, link, puzzleOf, TODAY } from './support/play';
import { playerCookie } from './support/player-cookie';
import { expect, expectAccessible, setNow, test } from './support/test';

const [first] = puzzleOf(TODAY).answers;

test('a streak is kept across midnights and broken by a missed day', async ({ page, context }) => {
  async function playAt(instant: string, day: string, path = '/soletra') {
    await setNow(context, instant);
    await page.goto(path);
    await find(page, puzzleOf(day).answers[0]);
  }
  async function expectFigures(played: number, streak: number, best: number) {
    await page.goto('/soletra/estatisticas');
    await expect(figure(page, 'Dias jogados')).toHaveText(`${played}`);
    await expect(figure(page, 'Sequência atual')).toHaveText(`${streak}`);
    await expect(figure(page, 'Melhor sequência')).toHaveText(`${best}`);
  }
  await playAt('2027-01-01T02:58:00Z', '2026-12-31');
  await playAt('2027-01-01T03:02:00Z', '2027-01-01');
  await setNow(context, '2027-01-03T01:30:00Z');
  await expectFigures(2, 2, 2);
  await expect(page.getByRole('timer')).toHaveText('1 h 30 min');
  await expectAccessible(page);
  await playAt('2027-01-03T15:00:00Z', '2027-01-02', '/soletra/2027-01-02');
  await expectFigures(3, 0, 2);
  await playAt('2027-01-03T15:00:00Z', '2027-01-03');
  await expectFigures(4, 1, 2);
});

test('an archive day is played, and looking at answers ends a day', async ({ page }) => {
  await page.goto('/soletra/arquivo');
  await expect(page.getByRole('table').getByRole('link')).toHaveCount(25);
  await link(page, '10 de dezembro: não jogado').click();
  await find(
    page,
    puzzleOf('2026-12-10').answers.find(({ pangram }) => pangram),
  );

  await page.goto('/soletra/estatisticas');
  await link(page, 'Respostas de ontem').click();
  await expect(page.getByText('encerra este dia')).toBeVisible();
  await button(page, 'Encerrar').click();
  await expect(link(page, `saiba mais: ${puzzleOf('2026-12-24').answers[0].text}`)).toBeVisible();
  await link(page, 'Jogar outro dia').click();
  await expect(link(page, /^10 de dezembro: (?!não jogado)/)).toBeVisible();
  await expect(link(page, '24 de dezembro: não jogado, encerrado')).toBeVisible();
  await expectAccessible(page);
});

test('the privacy page erases the player on the server too', async ({ page, context }) => {
  await page.goto('/soletra');
  await find(page, first);
  const cookie = await playerCookie(context);
  await page.goto('/privacidade');
  await expectAccessible(page);
  await button(page, 'Apagar meus dados').click();
  await button(page, 'Apagar tudo').click();
  await expect(page.getByRole('status')).toHaveText('Seus dados foram apagados.');
  expect(await context.cookies()).toEqual([]);
  await context.addCookies([cookie]);
  await page.goto('/soletra');
  await expect(page.getByText('Pontuação: 0')).toBeVisible();
});
