import { expect, test } from 'vitest';
import { moveOnPhone, playSoletra, savedGame } from '@/e2e/support/commands';
import { entered, shownKey } from '@/e2e/support/keys';
import { intercepted } from '@/e2e/support/memory-store';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { FEATURES } from '@/lib/features';
import { blackjack } from '../blackjack/card-game';
import { randomToken } from '../bytes';
import { endedByMerge } from '../soletra/fields';
import { historyIn, soletraView } from '../soletra/progress';
import { statistics } from '../soletra/rules/history';
import { dailyPuzzle } from '../soletra/words/daily';
import { dailySource } from '../soletra/words/source';
import { openEmbeddedStore } from '../store/embedded';
import { erasePlayer, renewSecret, signOthersOut } from './devices';
import { mergePlayers } from './merge';
import { identify, type Player, readPlayer } from './player';

const store = await openEmbeddedStore(temporaryDataDir());
const newPlayer = () => ({ store, features: FEATURES, cookie: randomToken() });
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
  expect((await identify(third)).id).toBe((await identify(a)).id);
  expect((await viewOf(a, DAY)).found).toHaveLength(2);
  await erasePlayer({ ...b });
  expect(await readPlayer(a, 'all')).toEqual({});
});

test('two opposite merges at once lose nothing', async () => {
  const [a, b] = [newPlayer(), newPlayer()];
  await Promise.all([find(a, DAY, 0), find(b, DAY, 1)]);
  await Promise.all([mergePlayers({ ...a }, { ...b }), mergePlayers({ ...b }, { ...a })]);
  for (const player of [a, b]) expect((await viewOf(player, DAY)).found).toHaveLength(2);
});

test.each(
  [0, 1, 2, 3, 4].flatMap((nth) => [
    [nth, 0],
    [nth, 1],
  ]),
)('erasing before write %i of a merge leaves none of the words of device %i', async (nth, erased) => {
  const phones = [newPlayer(), newPlayer()];
  await Promise.all(phones.map((phone, at) => find(phone, DAY, at)));
  let writes = 0;
  const paused = intercepted(store, async (call, isWrite) => {
    if (isWrite && writes++ === nth) await erasePlayer({ ...phones[erased] });
    return call();
  });
  await mergePlayers({ ...phones[0], store: paused }, { ...phones[1], store: paused });
  expect(writes).toBeGreaterThan(nth);
  for (const phone of phones)
    expect((await viewOf(phone, DAY)).found.map(({ text }) => text)).not.toContain(
      dailyPuzzle(DAY).words[erased],
    );
});

test('phones that shared a cookie part ways once it is void, and stay out', async () => {
  const own = newPlayer();
  const lost = { ...own };
  await find(own, DAY, 0);
  await renewSecret(own);
  await signOthersOut(own);
  const relinked = await entered(own, await shownKey(own));
  expect((await viewOf(relinked, DAY)).found).toHaveLength(1);
  expect((await viewOf(lost, DAY)).found).toEqual([]);
});

async function playRounds(player: Player, rounds: number) {
  for (
    let saved = await savedGame(player, blackjack);
    (saved?.state.roundsDealt ?? 0) < rounds;
    saved = await savedGame(player, blackjack)
  )
    for (const move of [{ type: 'decline' }, { type: 'stand' }, { type: 'bet', amount: 10 }])
      if (!(await moveOnPhone(player, blackjack, saved?.decisions ?? 0, move))) break;
}

test.each([
  [{}, 0],
  [{ blackjack: 'kept' }, 0],
  [{ blackjack: 'joining' }, 1],
])('with the picks %j one card game stays whole: the longer, unless told', async (picks, staying) => {
  const phones = [newPlayer(), newPlayer()];
  await playRounds(phones[0], 5);
  await playRounds(phones[1], 1);
  const games = await Promise.all(phones.map((phone) => savedGame(phone, blackjack)));
  await mergePlayers({ ...phones[0] }, { ...phones[1] }, picks);
  for (const [at, phone] of phones.entries()) {
    expect((await savedGame(phone, blackjack)).state).toEqual(games[staying].state);
    expect(await moveOnPhone(phone, blackjack, games[at].decisions, { type: 'stand' })).toBe('stale');
  }
});

test('the preview names the days that will end', async () => {
  const [a, b] = [newPlayer(), newPlayer()];
  for (const day of [DAY, EVE, '2026-12-23']) await playSoletra(a, dailySource(day), { type: 'quit' });
  await find(b, EVE, 0);
  const ending = endedByMerge(await readPlayer(a, 'all'), await readPlayer(b, 'all'), DAY);
  expect(ending.sort()).toEqual([EVE, DAY]);
});
