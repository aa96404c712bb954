// What a release stored must open, whole, in every later one. The samples never change.

import { readFileSync } from 'node:fs';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { SOLETRA_RESULT } from '@/app/soletra/_share/summary';
import { moveIn, moveOnPhone, savedGame } from '@/e2e/support/commands';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { FEATURES } from '@/lib/features';
import { blackjack } from './blackjack/card-game';
import { playOnPhone } from './cards/feature';
import { openTablesIn, playAtTable } from './cards/table/commands';
import { readTable } from './cards/table/record';
import { readPlayer } from './player/player';
import { recentIn } from './player/recent';
import { readResult } from './share/result';
import { customSource } from './soletra/custom/record';
import { CUSTOM_PUZZLES } from './soletra/fields';
import { gameIn, historyIn, soletraView } from './soletra/progress';
import { statistics } from './soletra/rules/history';
import { dailySource } from './soletra/words/source';
import { openEmbeddedStore } from './store/embedded';
import { readSecret } from './store/secret';
import { trintaEUm } from './trinta-e-um/card-game';

const DAY = '2026-12-25';
const dataDir = temporaryDataDir();
new Database(`${dataDir}/varanda.db`).exec(
  readFileSync(new URL('store/fixtures/format-1.sql', import.meta.url), 'utf8'),
);
const store = await openEmbeddedStore(dataDir);
const [player, merged, friend] = [...'ABC'].map((letter) => ({
  store,
  features: FEATURES,
  cookie: letter.repeat(22),
}));
const fields = await readPlayer(player, 'all');

test('format 1: Soletra days, history and a custom puzzle', async () => {
  expect(soletraView(fields, dailySource(DAY))).toMatchObject({
    score: 54,
    extras: ['alugou'],
    hints: expect.any(Object),
  });
  const { clues, starts } = gameIn(fields, dailySource(DAY)).progress;
  expect(clues).toHaveLength(1);
  expect(starts).toEqual(clues);
  expect(soletraView(fields, dailySource('2026-12-24')).ended).toBe(true);
  expect(statistics(historyIn(fields, DAY), DAY)).toMatchObject({ played: 2, streak: 2 });
  const source = await customSource(store, recentIn(fields, CUSTOM_PUZZLES)[0].id);
  expect(source).toMatchObject({ author: null, clues: new Map() });
  expect(soletraView(fields, source)).toMatchObject({ found: [{ text: 'éden' }], totalWords: 3 });
});

test('format 1: a merged player and a signed link', async () => {
  expect(await readPlayer(merged, 'all')).toEqual(fields);
  expect(
    readResult(await readSecret(store), SOLETRA_RESULT, 'soletra-20812-3-54-2-41-1-2-1-1a706386a1548b0c5b95'),
  ).toMatchObject({ score: 54, streak: 2 });
});

test('format 1: card games on a phone open whole and play on', async () => {
  const stored = (name: string) => JSON.parse(fields[name]).data;
  const renamed = JSON.parse(JSON.stringify(stored('blackjack')).replaceAll('"table":', '"variant":'));
  for (const seat of [...renamed.state.seats, ...renamed.state.bench])
    seat.runs = { current: [], earlierBest: [] };
  expect(await savedGame(player, blackjack)).toEqual({
    ...renamed,
    holder: null,
    isStopped: false,
    solo: null,
  });
  const { state, ...counts } = stored('trinta-e-um');
  const match = JSON.parse(JSON.stringify(state.match).replaceAll('"place":', '"index":'));
  expect(match.hands[0].swap).toEqual({ index: 1, discard: 23 });
  const seats = state.match.seats.map((seat) => ({ ...seat, rounds: state.match.round }));
  expect(await savedGame(player, trintaEUm)).toEqual({
    ...counts,
    holder: state.holder,
    isStopped: false,
    solo: null,
    state: { ...match, seats, bench: [], atOnce: false, target: null, rematchTarget: 10 },
  });
  expect(await readPlayer(player, 'all'), 'reading writes nothing').toEqual(fields);
  expect(await moveOnPhone(player, blackjack, 70, { type: 'hit' })).toBeNull();
  expect(await playOnPhone(player, trintaEUm, { type: 'pass-on', decisions: 8 })).toBeNull();
  expect(JSON.parse((await readPlayer(player, 'all')).blackjack)).toMatchObject({
    v: 3,
    data: { state: { v: 3 } },
  });
});

test('format 1: both kinds of table play on', async () => {
  const [trinta, bets] = openTablesIn(fields, DAY).map(({ id }) => id);
  await playAtTable(friend, trinta, { ...moveIn('trinta-e-um', { type: 'keep' }), decisions: 0 });
  await playAtTable(friend, bets, { ...moveIn('blackjack', { type: 'bet', amount: 30 }), decisions: 0 });
  expect((await readTable(friend, trinta)).table.match).toMatchObject({
    options: { atOnce: false, target: null },
    state: { phase: 'showdown', atOnce: false, target: null },
  });
  expect(
    (await readTable(friend, bets)).table.match.state.round.boxes.map(({ hands }) => hands[0].bet),
  ).toEqual([20, 30]);
});
