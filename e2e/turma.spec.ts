import type { Page } from '@playwright/test';
import { askToMerge, showKey } from './support/key-steps';
import { nowHeader } from './support/now';
import { button, find, link, puzzleOf, saved, sharedMessage } from './support/play';
import { playerAt } from './support/players';
import { expect, expectAccessible, setNow, test } from './support/test';

const [SUNDAY, MONDAY] = ['2026-12-27', '2026-12-28'];
const [sunday, monday] = [SUNDAY, MONDAY].map((day) => puzzleOf(day).answers);
const ranking = (page: Page) => page.getByRole('list', { name: 'Classificação' }).getByRole('listitem');

async function play(page: Page, path: string, ...words) {
  await page.goto(path);
  for (const word of words) await find(page, word);
  await saved(page);
}

test('three players cross a midnight and a week, a merge, a removal and an erasure', async ({
  page: ana,
  newPhone,
}) => {
  test.slow();
  const phones = [ana, await newPhone(), await newPhone(), await newPhone()];
  const [, bia, caio, tablet] = phones;
  const setClock = (iso: string) => Promise.all(phones.map((phone) => setNow(phone.context(), iso)));
  await setClock('2026-12-28T02:50:00Z');

  await play(bia, '/soletra', sunday[0], sunday.at(-1));
  await ana.goto('/turma');
  await ana.locator('[name=turma]').fill('<b>Família</b>');
  await button(ana, 'Criar turma').click();
  await expect(ana.getByText('Diga como a turma chama você.')).toBeVisible();
  await ana.locator('[name=nome]').fill('Ana');
  await button(ana, 'Criar turma').dblclick();
  await expect(ana).toHaveURL(/\/turma\/[\dA-Z]{10}$/);
  await expect(ana.getByRole('img', { name: 'QR code da turma' })).toBeVisible();
  const { address } = await sharedMessage(ana);

  await bia.goto(address);
  await caio.goto('/');
  await caio.locator('[name=codigo]').fill(address.slice(-10).toLowerCase());
  await button(caio, 'Abrir').click();
  await expect(caio.getByRole('heading', { name: '<b>Família</b>' })).toBeVisible();
  expect(await caio.content()).not.toMatch(/\bAna\b/);
  await expectAccessible(caio);
  for (const [phone, name] of [
    [bia, 'Bia'],
    [caio, 'Caio'],
  ] as const) {
    await phone.locator('[name=nome]').fill(name);
    await button(phone, 'Entrar').click();
    await expect(link(phone, 'Semana')).toBeVisible();
  }
  await play(ana, '/soletra', sunday[0], sunday[1]);
  await ana.goto('/');
  await link(ana, /Você está em 2º de 2/).click();
  await expect(ranking(ana)).toHaveText([/1º.*Bia.*2\spalavras/, /2º.*Ana/]);
  await expect(ana.getByText(`Juntos: 3/${sunday.length}`)).toBeVisible();
  expect(await ana.content()).not.toContain(sunday.at(-1).text);
  expect(decodeURIComponent(await link(ana, /WhatsApp/).getAttribute('href'))).toMatch(
    /🥇 Bia · \d+ pontos\n🥈 Ana/,
  );
  await expectAccessible(ana);

  await setClock('2026-12-28T03:05:00Z');
  await play(ana, `/soletra/${SUNDAY}`, sunday.at(-1));
  await ana.goto(`/soletra/${SUNDAY}?ver=sair`);
  await button(ana, 'Encerrar').click();
  await link(ana, /Família.*1º de 2/).click();
  await expect(ana.locator('section', { hasText: 'Só você achou' }).getByRole('listitem')).toHaveText([
    sunday[1].text,
  ]);
  await expect(ana.getByText(`Ninguém achou: ${sunday.length - 3}`)).toBeVisible();
  await expectAccessible(ana);
  await ana.goto(`${address}?ver=semana`);
  await expect(ana.getByText(/Bia está na frente na semana passada/)).toBeVisible();
  await link(ana, 'Semana anterior').click();
  await expect(ranking(ana)).toHaveText([/1º.*Bia/, /2º.*Ana/]);
  await expectAccessible(ana);

  await play(tablet, '/soletra', monday[0]);
  await play(bia, '/soletra', monday[1]);
  await askToMerge(tablet, await showKey(bia));
  await button(tablet, 'Juntar').click();
  await link(tablet, /Família/).click();
  await expect(ranking(tablet)).toHaveText([/Bia \(você\).*2\spalavras/]);

  await ana.goto(`${address}?ver=membros`);
  await expectAccessible(ana);
  await link(ana, 'Opções de Caio').click();
  await button(ana, 'Remover da turma').click();
  await expect(ana.getByText('Na turma: 2 de 60')).toBeVisible();
  await caio.reload();
  await expect(caio.getByText('Este link é só para quem está na turma')).toBeVisible();

  await ana.goto('/privacidade?ver=apagar');
  await button(ana, 'Apagar tudo').click();
  await expect(ana.getByText('Seus dados foram apagados.')).toBeVisible();
  await bia.goto(`${address}?ver=membros`);
  await expect(bia.getByRole('listitem')).toHaveText([/Bia você, organiza/]);
  await bia.getByText('Novo convite…').click();
  await button(bia, 'Trocar o convite').click();
  const renewed = (await sharedMessage(bia)).address;
  await caio.goto(address);
  await expect(caio.getByRole('heading', { name: 'Este convite não vale mais' })).toBeVisible();
  await caio.goto(renewed);
  await expect(button(caio, 'Entrar')).toBeVisible();
});

test('everyone else: the crowd on the end screen, and a shared result beside your own', async ({
  page,
  context,
  baseURL,
  scripted,
}) => {
  // A day of its own, since other tests play on this site too.
  const day = scripted ? '2027-02-01' : '2027-02-02';
  const [common, rare, other] = puzzleOf(day).answers;
  let shared = '';
  for (let nth = 0; nth < 12; nth++) {
    const player = playerAt({ url: baseURL }, nowHeader(`${day}T15:00:00Z`));
    await player.press(await player.open('/soletra'), 'Enviar', { palavra: common.key });
    shared ||= /\/r\/\w+/.exec((await player.open('/soletra?ver=compartilhar')).html)[0];
  }
  await setNow(context, `${day}T16:00:00Z`);
  await play(page, '/soletra', common, rare);
  await page.goto(shared);
  await expect(page.getByRole('definition')).toHaveText([
    `${common.points + rare.points}`,
    `${common.points}`,
  ]);
  await expect(link(page, 'Criar uma turma')).toBeVisible();

  await page.goto('/soletra?ver=sair');
  await button(page, 'Encerrar').click();
  await expect(page.getByText(/mais pontos que 100% de quem jogou/)).toBeVisible();
  await expect(page.getByText(new RegExp(`mais rara foi ${rare.text}: só [89]%`))).toBeVisible();
  const list = page.locator('#respostas li');
  await expect(list.filter({ hasText: common.text }).first()).toContainText('100%');
  await expect(list.filter({ hasText: other.text }).first()).toContainText(/\b0%/);
  await expect(link(page, 'Criar uma turma')).toBeHidden();
  await expectAccessible(page);
});
