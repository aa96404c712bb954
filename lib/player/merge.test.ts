import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { moveOnPhone, savedGame } from '@/e2e/support/commands';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { randomToken } from '../bytes';
import { dailyPuzzle } from '../content/daily';
import { dailySource } from '../content/source';
import { blackjack } from '../games/blackjack/card-game';
import { statistics } from '../games/soletra/statistics';
import { openEmbeddedStore } from '../store/embedded';
import { mergePlayers } from './merge';
import { erasePlayer, type Player, readPlayer } from './player';
import { historyIn, playSoletra, soletraView } from './soletra';
import { readTransferCode, transferCode } from './transfer';

const store = await openEmbeddedStore(temporaryDataDir());
const newPlayer = () => ({ store, cookie: randomToken() });
const [EVE, DAY] = ['2026-12-24', '2026-12-25'];
const find = (player: Player, day: string, nth: number, today = day) =>
  playSoletra(player, dailySource(day), { type: 'guess', typed: dailyPuzzle(day).words[nth], today });
const viewOf = async (player: Player, day: string) =>
  soletraView(await readPlayer(player, 'all'), dailySource(day));

test('a merge unites words and streaks, keeps finished and hinted days, and is safe to repeat', async () => {
  const [a, b] = [newPlayer(), newPlayer()];
  await Promise.all([find(a, DAY, 0), find(a, DAY, 1), find(b, DAY, 1), find(b, DAY, 2)]);
  await Promise.all([find(a, EVE, 0, DAY), find(b, EVE, 1)]);
  await playSoletra(b, dailySource(EVE), { type: 'quit' });
  await playSoletra(b, dailySource(DAY), { type: 'hints' });

  await mergePlayers(a, { ...b });
  const merged = await readPlayer(a, 'all');
  expect(soletraView(merged, dailySource(DAY))).toMatchObject({
    found: { length: 3 },
    ended: false,
    hints: expect.anything(),
  });
  expect(soletraView(merged, dailySource(EVE))).toMatchObject({ found: { length: 2 }, ended: true });
  expect(statistics(historyIn(merged, DAY), DAY).streak).toBe(2);
  await mergePlayers(a, { ...b });
  await mergePlayers({ ...b }, a);
  expect(await readPlayer(a, 'all')).toEqual(merged);
});

test('a third device with the old cookie follows, and erasing reaches all of them', async () => {
  const [a, b] = [newPlayer(), newPlayer()];
  await find(b, DAY, 0);
  await mergePlayers(a, { ...b });
  const third = { ...b };
  await find(third, DAY, 1);
  expect(third.cookie).toBe(a.cookie);
  expect((await viewOf(a, DAY)).found).toHaveLength(2);
  await erasePlayer({ ...b });
  expect(await readPlayer(a, 'all')).toEqual({});
});

test('two opposite merges at once lose nothing', async () => {
  const [a, b] = [newPlayer(), newPlayer()];
  await Promise.all([find(a, DAY, 0), find(b, DAY, 1)]);
  await Promise.allSettled([mergePlayers({ ...a }, { ...b }), mergePlayers({ ...b }, { ...a })]);
  for (const player of [a, b]) expect((await viewOf(player, DAY)).found).toHaveLength(2);
});

test('a transfer code hides the cookie, and lasts ten minutes', async () => {
  const cookie = randomToken();
  const code = await transferCode('secret', cookie, 0);
  expect(Buffer.from(code, 'base64url').toString('latin1')).not.toContain(cookie);
  expect(await readTransferCode('secret', code, 599_999)).toEqual({ cookie, msLeft: 1 });
  expect(await readTransferCode('secret', code, 600_000)).toBeNull();
  expect(await readTransferCode('another', code, 0)).toBeNull();
});

test('the newer card game wins a merge, and chips are never added', async () => {
  const [a, b] = [newPlayer(), newPlayer()];
  await moveOnPhone(a, blackjack, 0, { type: 'bet', amount: 10 });
  await sleep(5);
  await moveOnPhone(b, blackjack, 0, { type: 'bet', amount: 500 });
  const stateOf = async (player: Player) => (await savedGame(player, blackjack)).state;
  const newer = await stateOf(b);
  await mergePlayers(a, b);
  expect(await stateOf(a)).toEqual(newer);
  expect(await moveOnPhone(a, blackjack, 1, { type: 'stand' })).toBe('stale');
});
