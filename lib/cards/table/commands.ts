// Reads and changes tables in the store on behalf of a player.

import { randomSeed } from '../../bytes';
import { addDays, type Day, dayAt } from '../../calendar/day';
import { playing } from '../../games/play';
import { renewing, updateById } from '../../player/account';
import { secretIn } from '../../player/cookie';
import { listTie } from '../../player/listing';
import { type Identity, identify, identityRead, idsOf, type Player, viewPlayer } from '../../player/player';
import { type RecentEntry, recentIn, withUndated } from '../../player/recent';
import { codeFrom } from '../../share/code';
import { readAhead } from '../../store/read-ahead';
import type { Fields, Store } from '../../store/store';
import type { Match } from '../match';
import { OPEN_TABLES, SEATS, unitedAt } from './feature';
import { changeMember, hasEnded } from './members';
import { readTable, TABLE_DAYS, tableRead, updateTable } from './record';
import { memberOf, type Table } from './state';
import { type Command, command, openTable } from './table';

export const openTablesIn = (fields: Fields, today: Day): RecentEntry[] =>
  recentIn(fields, OPEN_TABLES).filter(({ day = '' }) => day >= addDays(today, -TABLE_DAYS));

const withBothRead = (player: Player, code: string): Promise<Store> =>
  readAhead(player.store, [identityRead(player), tableRead(code)]);

export type SeenTable = { table: Table | undefined; version: string; id: string };

/** A table, and the id by which it knows this player. */
export async function seeTable(player: Player, code: string): Promise<SeenTable> {
  const store = await withBothRead(player, code);
  const identity = await viewPlayer({ ...player, store }, []);
  const { table, version } = await readTable({ ...player, store }, code);
  return { table: table && unitedAt(table, idsOf(identity), Date.now()), version, id: identity.id };
}

const list = (player: Player, code: string, { game }: Match): Promise<Identity> =>
  listTie(player, SEATS, { id: code, game: game.id, day: dayAt(Date.now()) }, playing(game.id));

/** `isArrival` marks a write that adds the player's id to the table. */
type Change<Outcome> = { outcome: Outcome; table?: Table; isArrival?: boolean };

/**
 * On arrival, the table is added to the player's list between the table's read and its write. If the player is erased
 * meanwhile, either the listing notices it, or the erasure finds the entry and makes the write fail or undoes it.
 */
async function changeTable<Outcome>(
  player: Player,
  code: string,
  decide: (table: Table | undefined, id: string) => Change<Outcome>,
): Promise<Outcome> {
  const store = await withBothRead(player, code);
  const device = { ...player, store };
  let identity: Identity = await identify(device);
  player.cookie = device.cookie;
  let change: Change<Outcome>;
  return updateTable(
    device,
    code,
    (table) => {
      change = decide(table && unitedAt(table, idsOf(identity), Date.now()), identity.id);
      return change;
    },
    async () => {
      if (!change.isArrival || !change.table) return true;
      const decidedAs = identity.id;
      identity = await list(player, code, change.table.match);
      return identity.id === decidedAs;
    },
  );
}

/** The code follows from the form's `nonce`, so a double tap opens one table. */
export async function hostTable(player: Player, nonce: string, match: Match): Promise<string> {
  await player.mayCreate?.({ kind: 'table', perHour: 500 });
  const code = codeFrom(`${secretIn(player.cookie)}:${nonce}:${match.game.id}`);
  return changeTable(player, code, (existing, id) => ({
    outcome: code,
    table: existing ? undefined : openTable(match, id, randomSeed(), Date.now()),
    isArrival: true,
  }));
}

/** An ended table leaves the front page, but stays in the list: merging and erasing must still reach the seat. */
const unlistForAll = (store: Store, code: string, { members }: Table): Promise<unknown>[] =>
  members.flatMap(({ player }) =>
    player
      ? updateById(store, player, [OPEN_TABLES.name], ({ account, fields }) => {
          const changes = account.fate ? undefined : withUndated(fields, OPEN_TABLES, code);
          return changes && renewing(changes);
        })
      : [],
  );

type Played = { refusal: string } | { table: Table; listing: 'renew' | 'drop' | null };

export async function playAtTable(player: Player, code: string, given: Command): Promise<string | null> {
  const now = Date.now();
  const isArrival = given.type === 'join';
  const played = await changeTable<Played>(player, code, (before, id) => {
    const result = before && command(before, id, given, now);
    if (!result?.ok) return { outcome: { refusal: result?.refusal ?? 'expired' } };
    const { state } = result;
    if (hasEnded(state)) {
      const table = { ...state, members: state.members.map((member) => ({ ...member, listedOn: null })) };
      return { outcome: { table, listing: before && hasEnded(before) ? null : 'drop' }, table, isArrival };
    }
    // Once a day is enough to keep the table on the player's front page.
    const member = memberOf(state, id);
    const isDue = member !== undefined && member.listedOn !== dayAt(now);
    const table = isDue ? changeMember(state, member.id, { listedOn: dayAt(now) }) : state;
    return { outcome: { table, listing: isDue && !isArrival ? 'renew' : null }, table, isArrival };
  });
  if ('refusal' in played) return played.refusal;
  // The move is already stored, so a failure to update the front page's list is not reported as a failed move.
  if (played.listing === 'renew') await Promise.allSettled([list(player, code, played.table.match)]);
  if (played.listing === 'drop') await Promise.allSettled(unlistForAll(player.store, code, played.table));
  return null;
}
