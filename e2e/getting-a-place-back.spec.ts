import { invitationIn } from '@/e2e/support/invitation';
import { nowHeader } from './support/now';
import { puzzleOf } from './support/play';
import { playerAt } from './support/players';
import { expect, test } from './support/test';

const DAY = '2026-12-22';

test('a member who lost her phone gets her place back, and the standings admit nobody', async ({
  baseURL,
}) => {
  const [ana, old, phone, stranger] = [0, 1, 2, 3].map(() =>
    playerAt({ url: baseURL }, nowHeader(`${DAY}T15:00:00Z`)),
  );
  const press = async (player, path, label, typed?) => player.press(await player.open(path), label, typed);
  const { path, html } = await press(ana, '/turma', 'Criar turma', { turma: 'Família', nome: 'Ana' });
  const invitation = invitationIn(html);
  await press(old, invitation, 'Entrar', { nome: 'Bia' });
  await press(old, '/soletra', 'Enviar', { palavra: puzzleOf(DAY).answers[0].key });
  expect((await old.open(path)).html).not.toContain(invitation.slice(-10));
  expect((await stranger.open(path)).text).toContain('só para quem está na turma');
  const asOrganiser = await press(stranger, invitation, 'Entrar', { nome: 'Ana' });
  expect(asOrganiser.has('Sou eu')).toBe(false);
  expect(asOrganiser.html).toContain(`href="/entrar?volta=${encodeURIComponent(invitation)}"`);

  const ask = async (player) =>
    player.press(await press(player, invitation, 'Entrar', { nome: 'bia' }), 'Sou eu');
  await ask(stranger);
  await press(ana, path, 'Recusar');
  expect((await stranger.open(path)).text).toContain('não confirmou');

  const [, number] = />(\d{4})<\/b>/.exec((await ask(phone)).html);
  expect((await ana.open('/')).text).toContain('Há um pedido esperando você');
  expect((await ana.open(path)).html).toContain(`>${number}</b>`);
  await press(ana, path, 'Confirmar');
  expect((await phone.open(path)).text).toMatch(/Bia\s*\(você\).*1\spalavra/s);
  for (const page of ['/', path, invitation])
    expect((await old.open(page)).text).toContain('passou para outro aparelho');
});
