import { billedCommands } from '@/e2e/bridge/bridge';
import { invitationIn } from '@/e2e/support/invitation';
import { puzzleOf, TODAY } from '../support/play';
import { playerAt } from '../support/players';
import { expect, test } from './fixtures';

const words = puzzleOf(TODAY).answers.map(({ key }) => key);

function deliver(player, some: string[]) {
  const body = new FormData();
  body.set('espera', some.map((word) => `${TODAY} ${word}`).join('\n'));
  return player.request('/api/soletra/palavras', { method: 'POST', body });
}

async function turmaOf(sites, size: number) {
  const players = Array.from({ length: size }, (_, nth) => playerAt(sites[nth % 2]));
  const { path, html } = await players[0].press(await players[0].open('/turma'), 'Criar turma', {
    turma: '6º B',
    nome: 'N0',
  });
  for (let from = 1; from < size; from += 10)
    await Promise.all(
      players
        .slice(from, from + 10)
        .map(async (player, nth) =>
          player.press(await player.open(invitationIn(html)), 'Entrar', { nome: `N${from + nth}` }),
        ),
    );
  expect((await players[0].open(path)).text).toContain(`${size} pessoas`);
  return { players, path };
}

test('sixty play at once on two instances, and their page is one round trip', async ({ sites, bridge }) => {
  const { players, path } = await turmaOf(sites, 60);
  await Promise.all(players.map((player, nth) => deliver(player, words.slice(0, 1 + (nth % 20)))));
  const before = bridge.roundTrips;
  const { text } = await players[0].open(path);
  expect(bridge.roundTrips - before).toBe(1);
  for (const nth of players.keys())
    expect(text).toMatch(new RegExp(`N${nth} [^·]*· ${1 + (nth % 20)}\\spalavra`));
  const key = `turma:${path.slice(-10)}`;
  expect(await bridge.redis.send(['TTL', key])).toBeGreaterThanOrEqual(400 * 86_400);
  expect(await bridge.redis.send(['TTL', `${key}:2026-12-21`])).toBeCloseTo(59 * 86_400, -3);
});

for (const [looks, limit] of [
  [0, 110],
  [3, 150],
]) {
  test(`the documented player-day, with ${looks} looks at a turma, costs at most ${limit} commands`, async ({
    sites,
    bridge,
  }) => {
    const { players, path } = await turmaOf(sites, 2);
    const player = looks > 0 ? players[1] : playerAt(sites[0]);
    await player.press(await player.open('/trinta-e-um'), 'Jogar');
    const before = await billedCommands(bridge);
    for (let sent = 0; sent < 10; sent += 2) await deliver(player, words.slice(sent, sent + 2));
    for (const word of words.slice(10, 20)) await deliver(player, [word]);
    for (const address of ['/', '/', ...Array(8).fill('/soletra'), ...Array(looks).fill(path)])
      await player.open(address);
    const billed = (await billedCommands(bridge)) - before;
    console.log(`A player-day with ${looks} looks at a turma: ${billed} commands`);
    expect(billed).toBeLessThanOrEqual(limit);
  });
}

test('with puzzles set, each of its screens takes at most three round trips', async ({ sites, bridge }) => {
  const { players, path } = await turmaOf(sites, 2);
  const [teacher, pupil] = players;
  let desafio = '';
  for (const texto of ['ndesaxr', 'gatosre', 'ndesaor']) {
    const made = await teacher.press(await teacher.open('/soletra/criar'), 'Criar', { texto });
    await teacher.press(await teacher.open(`${made.path}/editar`), 'Passar para 6º B');
    desafio = made.path.split('/')[2];
  }
  for (const [player, query, shown] of [
    [pupil, '', 'Desafio de 25'],
    [pupil, '?ver=desafios', 'Desafios da turma'],
    [teacher, '?ver=desafios', 'Passar um desafio'],
    [teacher, `?ver=desafios&desafio=${desafio}`, 'N1'],
  ]) {
    const before = bridge.roundTrips;
    expect((await player.open(path + query)).text).toContain(shown);
    expect(bridge.roundTrips - before, query).toBeLessThanOrEqual(3);
  }
});
