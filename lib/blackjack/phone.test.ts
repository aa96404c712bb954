import { expect, test } from 'vitest';
import { moveOnPhone, savedGame } from '@/e2e/support/commands';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { FEATURES } from '@/lib/features';
import { randomToken } from '../bytes';
import { playOnPhone } from '../cards/feature';
import { openEmbeddedStore } from '../store/embedded';
import { blackjack } from './card-game';
import { roundUnderWay } from './rules/game';

const store = await openEmbeddedStore(temporaryDataDir());

const seatBlackjack = (player, decisions: number, seats) =>
  playOnPhone(player, blackjack, { type: 'seat', seats, options: {}, decisions });

test('around one phone, a seat follows its name', async () => {
  const player = { store, features: FEATURES, cookie: randomToken() };
  async function idsAfter(decisions: number, ...names: string[]) {
    await seatBlackjack(
      player,
      decisions,
      names.map((name, id) => ({ id, name, bot: null })),
    );
    return (await savedGame(player, blackjack)).state.seats.map(({ id }) => id);
  }
  const [ana, bia, caio] = await idsAfter(0, 'Ana', 'Bia', 'Caio');
  const [first, second, third] = await idsAfter(1, 'Aninha', 'caio', 'Duda');
  expect([ana, second]).toEqual([0, caio]);
  for (const newcomer of [first, third]) expect([ana, bia, caio]).not.toContain(newcomer);
});

test('someone who sits out gets their chips and statistics back', async () => {
  const player = { store, features: FEATURES, cookie: randomToken() };
  const saved = async () => await savedGame(player, blackjack);
  const next = async () => (await saved())?.decisions ?? 0;
  const seat = async (...names: string[]) =>
    seatBlackjack(
      player,
      await next(),
      names.map((name, id) => ({ id, name, bot: null })),
    );
  await seat('Ana', 'Bia');
  for (const amount of [30, 70]) await moveOnPhone(player, blackjack, await next(), { type: 'bet', amount });
  while (roundUnderWay((await saved()).state))
    await moveOnPhone(player, blackjack, await next(), { type: 'stand' });
  const { seats } = (await saved()).state;
  await seat('Bia');
  await seat('Ana');
  await seat('Ana', 'Bia');
  expect((await saved()).state).toMatchObject({ seats, bench: [] });
});
