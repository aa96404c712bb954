// A backup with the kinds of record that format 2 has. It must open, whole, in every later release, and never changes.

import { expect, test } from 'vitest';
import { FEATURES } from '@/lib/features';
import { dailySoletra } from '@/lib/soletra/daily-game';
import { importStore } from '@/scripts/data/restore';
import { moveIn, savedGame } from '../e2e/support/commands';
import { memoryStore } from '../e2e/support/memory-store';
import { blackjack } from './blackjack/card-game';
import { marksOn } from './blackjack/coach/challenge-log';
import { challengesIn } from './blackjack/feature';
import { openTablesIn, playAtTable } from './cards/table/commands';
import { readTable } from './cards/table/record';
import { readAttendance } from './games/attendance';
import { wasTakenDown } from './games/moderation';
import { mergedFields } from './player/merge-steps';
import { idsOf, viewPlayer } from './player/player';
import { recentIn } from './player/recent';
import { readPuzzle } from './soletra/custom/record';
import { listReports } from './soletra/custom/reports';
import { AUTHORED } from './soletra/fields';
import { gameIn } from './soletra/progress';
import { readVotes } from './soletra/votes';
import { dailySource } from './soletra/words/source';
import { trintaEUm } from './trinta-e-um/card-game';
import { seeTurma } from './turma/view';

const DAY = '2026-12-25';
const store = memoryStore();
await importStore(store, 'lib/store/fixtures/format-2.jsonl', false, () => {});
const [player, linked, friend, erased] = [...'ABCD'].map((letter) => ({
  store,
  features: FEATURES,
  cookie: letter.repeat(22),
}));
const own = await viewPlayer(player, 'all');

test('a player on two devices, with every field, and one who was erased', async () => {
  expect(await viewPlayer(linked, 'all')).toEqual(own);
  expect((await viewPlayer(erased, [])).wasForgotten).toBe(true);
  const { found, ...progress } = gameIn(own.fields, dailySource(DAY)).progress;
  expect([found.sort(), progress]).toMatchObject([
    ['alado', 'lago'],
    { extras: ['alugou'], starts: ['alga'] },
  ]);
  expect((await savedGame(player, blackjack)).state).toMatchObject({
    roundsDealt: 1,
    seats: [{ runs: { current: [], earlierBest: [] } }],
  });
  expect(await savedGame(player, trintaEUm)).toMatchObject({
    isStopped: false,
    solo: null,
    state: { round: 1, target: 10 },
  });
  expect(marksOn(challengesIn(own.fields), DAY)).toHaveLength(1);
  expect(Object.keys(mergedFields(FEATURES, own.fields, own.fields))).toHaveLength(13);
});

test('a turma by its second invitation, a puzzle with its author, and a table in mid-round', async () => {
  const { roster, results } = await seeTurma(store, friend, 'NEWC0DE000', DAY);
  expect(roster.members.map((member) => [member.name, results(dailySoletra, member, DAY).points])).toEqual([
    ['Ana', 9],
    ['Bia', 4],
  ]);
  expect(idsOf(own)).toContain(roster.members[0].player);
  const { stored } = await readPuzzle(store, recentIn(own.fields, AUTHORED)[0].id);
  expect(stored).toMatchObject({ goal: null, lastDay: null });
  expect(stored.clues).toEqual([['nada', 'Coisa nenhuma']]);
  expect(idsOf(own)).toContain(stored.author);
  const [{ id: code }] = openTablesIn(own.fields, DAY);
  await playAtTable(friend, code, { ...moveIn('trinta-e-um', { type: 'keep' }), decisions: 0 });
  const { table } = await readTable(friend, code);
  expect(table).toMatchObject({ notices: [], match: { isStopped: false, state: { phase: 'showdown' } } });
  expect(idsOf(own)).toContain(table.members[0].player);
});

test("the owner's counts, votes, reports and takedowns", async () => {
  expect((await readAttendance(store, DAY)).players('soletra', DAY)).toBe(4);
  expect(await readVotes(store, 'wanted')).toEqual([['alugou', 1]]);
  expect(await listReports(store)).toMatchObject([{ reports: 1 }]);
  expect(await wasTakenDown(store, 'TAKEND0WN0')).toBe(true);
});
