import { expect, test } from 'vitest';
import { moveIn } from '@/e2e/support/commands';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { randomToken } from '../bytes';
import { dayAt } from '../calendar/day';
import { tableView } from '../play/view';
import { readTable } from '../records/table';
import { openEmbeddedStore } from '../store/embedded';
import { OPEN_TABLES } from './card-fields';
import { mergePlayers } from './merge';
import { readPlayer } from './player';
import { rememberRecent } from './recent';
import { hostTable, idAtTable, openTablesIn, playAtTable } from './tables';

const store = await openEmbeddedStore(temporaryDataDir());
const newPlayer = () => ({ store, cookie: randomToken() });
const trinta = (type: string) => moveIn('trinta-e-um', { type });
const listed = async (player) =>
  openTablesIn(await readPlayer(player, 'all'), dayAt(Date.now())).map(({ id }) => id);

async function seen(player, code: string) {
  const { table } = await readTable(store, code);
  return tableView(table, await idAtTable({ ...player }, table), Date.now());
}

async function send(player, code: string, given) {
  const decisions = (await seen(player, code)).me?.decisions;
  expect(await playAtTable({ ...player }, code, { ...given, decisions })).toBeNull();
}

async function tableOfTwo() {
  const [host, guest] = [newPlayer(), newPlayer()];
  const code = await hostTable(host, 'nonce', { game: 'trinta-e-um', options: {}, state: null });
  for (const player of [host, guest])
    await send(player, code, { type: 'join', typedName: '', stem: 'Jogador' });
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
  for (let old = 0; old < OPEN_TABLES.limit; old++)
    await rememberRecent(kept, OPEN_TABLES, { id: `old-${old}`, title: 'blackjack', day: '2020-01-01' });
  await mergePlayers(kept, host);
  expect(await listed(kept)).toEqual([code]);
});
