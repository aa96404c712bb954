import { readFileSync } from 'node:fs';
import { nowHeader } from './support/now';
import { OWNER_ENV } from './support/owner';
import { button, hydrated, link, puzzleOf, send } from './support/play';
import { playerAt } from './support/players';
import { expect, expectAccessible, setNow, test } from './support/test';

test('an owner counts players, hears their votes and takes things down', async ({
  page,
  context,
  newPhone,
  baseURL,
  scripted,
}) => {
  test.slow();
  // A day of its own, since other tests play on this site too.
  const day = scripted ? '2027-03-01' : '2027-03-02';
  const now = `${day}T15:00:00Z`;
  const { letters, answers } = puzzleOf(day);
  const [wanted, unknown] = [letters.charAt(0).repeat(5) + letters.charAt(1), answers.at(-1)];
  const phone = await newPhone();
  for (const one of [context, phone.context()]) await setNow(one, now);

  await phone.goto('/soletra');
  if (scripted) await hydrated(phone);
  await send(phone, wanted);
  await expect(button(phone, 'Devia valer')).toBeVisible();
  await expectAccessible(phone);
  await button(phone, 'Devia valer').click();
  await expect(phone.getByRole('status')).toContainText('Anotado');
  await phone.goto('/soletra?ver=sair');
  await button(phone, 'Encerrar').click();
  await button(phone, 'Não conheço').last().dblclick();
  await expect(phone.getByText('Anotado: você não conhecia.')).toHaveCount(1);

  const player = playerAt({ url: baseURL }, nowHeader(now));
  const make = async (path: string, label: string, typed?) =>
    (await player.press(await player.open(path), label, typed)).path;
  const puzzle = await make('/soletra/criar', 'Criar', { texto: 'ndesaxr\nnada', titulo: `Prova de ${day}` });
  const turma = await make('/turma', 'Criar turma', { turma: 'Feia', nome: 'Ana' });
  const table = await make('/blackjack', 'Jogar com amigos');
  await phone.goto(`${puzzle}/denunciar`);
  await button(phone, 'Denunciar').click();
  await expect(phone.getByText('Denúncia enviada')).toBeVisible();

  async function signIn() {
    for (const senha of ['wrong', OWNER_ENV.OWNER_PASSWORD]) {
      await page.getByLabel('Senha').fill(senha);
      await button(page, 'Entrar').click();
      if (senha === 'wrong') await expect(page.getByText('Senha incorreta.')).toBeVisible();
    }
  }
  await page.goto('/painel');
  await signIn();
  await expect(page.getByText(/^Hoje: /)).toHaveText([
    /Hoje: 1 jogador /,
    /Hoje: 1 jogador /,
    /Hoje: 0 jogadores/,
    /Hoje: 0 jogadores/,
  ]);
  await expect(page.getByText(/Soletra inédito para mais [\d.]+ dias/)).toBeVisible();
  // A KV with replicas sets a brief cookie of its own after any write.
  const cookies = (await context.cookies()).filter(({ name }) => name !== 'varanda-sync');
  expect(cookies).toMatchObject([{ name: 'painel', httpOnly: true, path: '/painel' }]);
  await expectAccessible(page);

  await link(page, 'Palavras').click();
  await button(page, 'Baixar correções').click();
  await expect(page.getByText('marque ao menos uma')).toBeVisible();
  await page.getByLabel(`${wanted} 1 pedido · fora do dicionário`).check();
  await page.getByLabel(`${unknown.text} 1 voto`).check();
  await expectAccessible(page);
  // The hour ends before the download. The ticks outlast a wrong password and the right one.
  await setNow(context, `${day}T16:30:00Z`);
  await button(page, 'Baixar correções').click();
  await expect(page.getByText('Nada foi feito: entre de novo')).toBeVisible();
  await signIn();
  await expect(page.getByLabel(`${wanted} 1 pedido`)).toBeChecked();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Baixar correções').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(`\n+ ${wanted}\n- ${unknown.text}\n`);
  await button(page, 'Descartar os votos das marcadas').click();
  await expect(page.getByLabel(`${wanted} 1 pedido`)).toHaveCount(0);
  await expect(page.getByLabel(`${unknown.text} 1 voto`)).toHaveCount(0);

  await link(page, 'Moderar').click();
  for (const path of [puzzle, turma, table]) {
    if (path === puzzle) await link(page, new RegExp(`Prova de ${day} 1 denúncia`)).click();
    else {
      await page.getByLabel('Link de algo').fill(baseURL + path);
      await button(page, 'Ver').click();
    }
    await button(page, 'Tirar do ar').click();
    await expect(page.getByRole('status')).toContainText('tirado do ar');
    expect((await player.open(path)).text).toMatch(/(tirada|saiu) do ar/);
  }
  await link(page, 'Resumo').click();
  const signedIn = await context.cookies();
  await button(page, 'Sair do painel').click();
  await expect(page.getByLabel('Senha')).toBeVisible();
  await context.addCookies(signedIn);
  await page.reload();
  await expect(page.getByLabel('Senha')).toBeVisible();
});
