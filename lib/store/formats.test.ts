// What a release stored must open, whole, in every later one. The samples never change.
import { readFileSync } from 'node:fs';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { dailySource } from '../content/source';
import { statistics } from '../games/soletra/statistics';
import { BLACKJACK, playBlackjack } from '../player/blackjack';
import { savedIn } from '../player/phone-game';
import { readPlayer } from '../player/player';
import { recentIn } from '../player/recent';
import { historyIn, soletraView } from '../player/soletra';
import { CUSTOM_PUZZLES } from '../player/soletra-records';
import { openTablesIn, playAtTable } from '../player/tables';
import { playTrintaEUm, TRINTA_E_UM } from '../player/trinta-e-um';
import { customSource } from '../records/puzzle';
import { readTable } from '../records/table';
import { readResult } from '../share/result';
import { openEmbeddedStore } from './embedded';
import { readSecret } from './secret';

const DAY = '2026-12-25';
const dataDir = temporaryDataDir();
new Database(`${dataDir}/varanda.db`).exec(
  readFileSync(new URL('fixtures/format-1.sql', import.meta.url), 'utf8'),
);
const store = await openEmbeddedStore(dataDir);
const [player, merged, friend] = [...'ABC'].map((letter) => ({ store, cookie: letter.repeat(22) }));
const fields = await readPlayer(player, 'all');

test('format 1: Soletra days, history and a custom puzzle', async () => {
  expect(soletraView(fields, dailySource(DAY))).toMatchObject({
    score: 54,
    extras: ['alugou'],
    hints: { cluesTaken: 1 },
  });
  expect(soletraView(fields, dailySource('2026-12-24')).ended).toBe(true);
  expect(statistics(historyIn(fields, DAY), DAY)).toMatchObject({ played: 2, streak: 2 });
  const source = await customSource(store, recentIn(fields, CUSTOM_PUZZLES)[0].id);
  expect(soletraView(fields, source)).toMatchObject({ found: [{ text: 'éden' }], totalWords: 3 });
});

test('format 1: a merged player and a signed link', async () => {
  expect(await readPlayer(merged, 'all')).toEqual(fields);
  expect(
    readResult(await readSecret(store), 'soletra-20812-3-54-2-41-1-2-1-1a706386a1548b0c5b95'),
  ).toMatchObject({ score: 54, streak: 2 });
});

test('format 1: card games on a phone open whole and play on', async () => {
  for (const game of [BLACKJACK, TRINTA_E_UM])
    expect(savedIn(fields, game)).toMatchObject(JSON.parse(fields[game.field]).data);
  expect(await playBlackjack(player, 70, { type: 'hit' })).toBeNull();
  expect(await playTrintaEUm(player, 8, { type: 'pass-on' })).toBeNull();
});

test('format 1: both kinds of table play on', async () => {
  const [trinta, blackjack] = openTablesIn(fields, DAY).map(({ id }) => id);
  const turn = { type: 'move', decisions: 0 } as const;
  await playAtTable(friend, trinta, { ...turn, game: 'trinta-e-um', move: { type: 'keep' } });
  await playAtTable(friend, blackjack, { ...turn, game: 'blackjack', move: { type: 'bet', amount: 30 } });
  expect((await readTable(store, trinta)).table.match.state.phase).toBe('showdown');
  expect(
    (await readTable(store, blackjack)).table.match.state.round.boxes.map(({ hands }) => hands[0].bet),
  ).toEqual([20, 30]);
});
