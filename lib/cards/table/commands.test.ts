import { expect, test } from 'vitest';
import { moveIn } from '@/e2e/support/commands';
import { intercepted } from '@/e2e/support/memory-store';
import { trinta } from '@/e2e/support/table-steps';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { FEATURES } from '@/lib/features';
import { blackjack as blackjackGame } from '../../blackjack/card-game';
import { randomToken } from '../../bytes';
import { dayAt } from '../../calendar/day';
import { erasePlayer, renewSecret, signOthersOut } from '../../player/devices';
import { listTie } from '../../player/listing';
import { mergePlayers } from '../../player/merge';
import { readPlayer } from '../../player/player';
import { openEmbeddedStore } from '../../store/embedded';
import { StoreError } from '../../store/store';
import { trintaEUm } from '../../trinta-e-um/card-game';
import { hostTable, openTablesIn, playAtTable, seeTable } from './commands';
import { SEATS } from './feature';
import { tableView } from './view';

const store = await openEmbeddedStore(temporaryDataDir());
const newPlayer = () => ({ store, features: FEATURES, cookie: randomToken() });
const listed = async (player) =>
  openTablesIn(await readPlayer(player, 'all'), dayAt(Date.now())).map(({ id }) => id);

async function seen(player, code: string) {
  const { table, id } = await seeTable(player, code);
  return tableView(table, id, Date.now());
}

async function send(player, code: string, given) {
  const decisions = (await seen(player, code)).me?.decisions;
  expect(await playAtTable({ ...player }, code, { ...given, decisions })).toBeNull();
}

async function tableOfTwo() {
  const [host, guest] = [newPlayer(), newPlayer()];
  const code = await hostTable(host, 'nonce', {
    game: trintaEUm,
    options: {},
    state: null,
    isStopped: false,
  });
  for (const player of [host, guest]) await send(player, code, { type: 'join', typedName: '' });
  return { host, guest, code };
}

test('a device with the cookie from before a merge sees and plays its seat', async () => {
  const { host, code } = await tableOfTwo();
  await mergePlayers(newPlayer(), { ...host });
  expect((await seen(host, code)).me).toMatchObject({ isHost: true });
  await send(host, code, { type: 'start' });
});

test('an ended match leaves the front page, and its seat still follows a merge', async () => {
  const { host, guest, code } = await tableOfTwo();
  await send(host, code, { type: 'start' });
  for (const player of [host, guest]) await send(player, code, trinta('keep'));
  await send(host, code, trinta('end'));
  const newPhone = newPlayer();
  await mergePlayers(newPhone, guest);
  expect(await listed(newPhone)).toEqual([]);
  await send(newPhone, code, trinta('rematch'));
  expect(await listed(newPhone)).toEqual([code]);
});

test('old tables never push a live one out in a merge', async () => {
  const { host, code } = await tableOfTwo();
  const kept = newPlayer();
  for (let old = 0; old < SEATS.limit; old++)
    await listTie(kept, SEATS, { id: `old-${old}`, title: 'blackjack', day: '2020-01-01' });
  await mergePlayers(kept, host);
  expect(await listed(kept)).toEqual([code]);
});

const join = (typedName: string) => ({ type: 'join', typedName }) as const;

test('erasing on one of two linked phones vacates the seat, frees the name and passes the role on', async () => {
  const { host, guest, code } = await tableOfTwo();
  const { name } = (await seen(host, code)).me;
  const other = newPlayer();
  await mergePlayers({ ...host }, other);
  await erasePlayer({ ...other });
  for (const phone of [host, other]) expect((await seen(phone, code)).me).toBeNull();
  expect((await seen(guest, code)).seats).toMatchObject([{ isHost: true }]);
  expect(await playAtTable(newPlayer(), code, join(name))).toBeNull();
});

test('a phone that is signed out loses the seat, though it shared the cookie', async () => {
  const { host, code } = await tableOfTwo();
  const shared = { ...host };
  await renewSecret(host);
  await signOthersOut(host);
  expect((await seen(shared, code)).me).toBeNull();
  expect(await playAtTable(shared, code, { type: 'start', decisions: 0 })).toBe('not-seated');
  await send(host, code, { type: 'start' });
});

/** The same device, with `meanwhile` run just before its nth write. */
function interrupted(player, nth: number, meanwhile: () => Promise<unknown>) {
  let writes = 0;
  return {
    ...player,
    store: intercepted(store, async (call, isWrite) => {
      if (isWrite && writes++ === nth) await meanwhile();
      return call();
    }),
  };
}

test.each([0, 1])('a seat taken while a merge runs before write %i follows', async (nth) => {
  const { code } = await tableOfTwo();
  const [phone, other] = [newPlayer(), newPlayer()];
  const joining = interrupted(phone, nth, () => mergePlayers({ ...other }, { ...phone }));
  expect(await playAtTable(joining, code, join('Lia'))).toBeNull();
  for (const device of [phone, other]) expect((await seen(device, code)).me).toMatchObject({ name: 'Lia' });
});

test('no seat is taken unless the list of tables has it', async () => {
  const { host, code } = await tableOfTwo();
  const failing = interrupted(newPlayer(), 0, () => Promise.reject(new StoreError('unavailable', '')));
  await expect(playAtTable(failing, code, join('Lia'))).rejects.toThrow();
  expect((await seen(host, code)).seats).toHaveLength(2);
});

test('a table that falls off the list forgets the player, who could no longer be erased from it', async () => {
  const { host, guest, code } = await tableOfTwo();
  for (let later = 0; later < SEATS.limit; later++)
    await hostTable(guest, `${later}`, { game: blackjackGame, options: {}, state: null, isStopped: false });
  expect(await listed(guest)).toHaveLength(SEATS.limit);
  expect((await seen(host, code)).seats).toHaveLength(1);
});

test('ten seats, each tapping twice at once, race to the target', async () => {
  const players = Array.from({ length: 10 }, newPlayer);
  const [host] = players;
  const options = { drawOrder: false, atOnce: true, target: 4 };
  const code = await hostTable(host, 'nonce', { game: trintaEUm, options, state: null, isStopped: false });
  for (const player of players) await send(player, code, { type: 'join', typedName: '' });
  await send(host, code, { type: 'start' });
  const swap = moveIn('trinta-e-um', { type: 'swap', index: 0 });
  for (let round = 1; ; round++) {
    const pages = await Promise.all(players.map((player) => seen(player, code)));
    const taps = players.flatMap((player, n) =>
      [1, 2].map(() => playAtTable({ ...player }, code, { ...swap, decisions: pages[n].me.decisions })),
    );
    expect((await Promise.all(taps)).filter((refusal) => refusal === null)).toHaveLength(10);
    const { view } = (await seen(host, code)).match;
    const isWon = view.seats.some(({ points }) => points === 4);
    expect(view).toMatchObject({ round, phase: isWon ? 'ended' : 'showdown' });
    if (isWon) break;
    await send(host, code, trinta('next-round'));
  }
});
