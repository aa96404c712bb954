// A player at tables of friends. The table's own key is the truth; the player's list of them is only a hint.
import { randomSeed } from '../bytes';
import { addDays, type Day, dayAt } from '../calendar/day';
import { codeFrom } from '../play/code';
import type { Match } from '../play/match';
import { changeMember, hasEnded } from '../play/members';
import { memberOf, type Table } from '../play/state';
import { type Command, command, handOver, openTable } from '../play/table';
import { TABLE_DAYS, updateTable } from '../records/table';
import type { Fields, Store } from '../store/store';
import { OPEN_TABLES } from './card-fields';
import { type Player, playerId, snapshotPlayer, updatePlayerById } from './player';
import { type RecentEntry, recentIn, rememberRecent, withUndated } from './recent';

export const openTablesIn = (fields: Fields, today: Day): RecentEntry[] =>
  recentIn(fields, OPEN_TABLES).filter(({ day = '' }) => day >= addDays(today, -TABLE_DAYS));

/** Seats belong to ids, and a merge on another device may have changed this player's. Costs a read. */
async function currentId(player: Player): Promise<string> {
  await snapshotPlayer(player, []);
  return playerId(player.cookie);
}

/** The id under which to show a table. Only someone whom it does not know pays for a read. */
export async function idAtTable(player: Player, table: Table): Promise<string> {
  const id = playerId(player.cookie);
  return table.host === id || memberOf(table, id) ? id : currentId(player);
}

const list = (player: Player, code: string, { game }: Match, now: number): Promise<null> =>
  rememberRecent(player, OPEN_TABLES, { id: code, title: game, day: dayAt(now) });

/** The code follows from the form's `nonce`, so a double tap opens one table. */
export async function hostTable(player: Player, nonce: string, match: Match): Promise<string> {
  const [id] = await Promise.all([currentId(player), player.mayCreate?.('table')]);
  const now = Date.now();
  const code = codeFrom(`${player.cookie}:${nonce}:${match.game}`);
  const table = openTable(match, id, randomSeed(), now);
  await updateTable(player.store, code, (existing) => ({
    outcome: null,
    table: existing ? undefined : table,
  }));
  await list(player, code, match, now);
  return code;
}

/** An ended table leaves the front page, but stays in the list: a merge must still find the seat for a rematch. */
const unlistForAll = (store: Store, code: string, { members }: Table): Promise<unknown>[] =>
  members.flatMap(({ owner }) =>
    owner
      ? updatePlayerById(store, owner, [OPEN_TABLES.name], (fields) => withUndated(fields, OPEN_TABLES, code))
      : [],
  );

type Played = { refusal: string } | { table: Table; listing: 'add' | 'drop' | null };

export async function playAtTable(player: Player, code: string, given: Command): Promise<string | null> {
  const id = given.type === 'join' ? await currentId(player) : playerId(player.cookie);
  const now = Date.now();
  const played = await updateTable<Played>(player.store, code, (before) => {
    const result = before && command(before, id, given, now);
    if (!result?.ok) return { outcome: { refusal: result?.refusal ?? 'expired' } };
    const { state } = result;
    if (hasEnded(state)) {
      const table = { ...state, members: state.members.map((member) => ({ ...member, listedOn: null })) };
      return { outcome: { table, listing: before && hasEnded(before) ? null : 'drop' }, table };
    }
    // Once a day is enough to keep the table on the player's front page.
    const member = memberOf(state, id);
    const isDue = member !== undefined && member.listedOn !== dayAt(now);
    const table = isDue ? changeMember(state, member.id, { listedOn: dayAt(now) }) : state;
    return { outcome: { table, listing: isDue ? 'add' : null }, table };
  });
  if ('refusal' in played) {
    const isMerged = played.refusal === 'not-seated' && (await currentId(player)) !== id;
    return isMerged ? playAtTable(player, code, given) : played.refusal;
  }
  // The move is made. A hint that fails to follow it must not look like a failed move.
  if (played.listing === 'add') await Promise.allSettled([list(player, code, played.table.match, now)]);
  if (played.listing === 'drop') await Promise.allSettled(unlistForAll(player.store, code, played.table));
  return null;
}

/** Gives `kept` the seats that `joining` holds at the tables in its list. */
export async function carrySeats(kept: Player, joining: Player, joiningFields: Fields): Promise<void> {
  const [from, to] = [playerId(joining.cookie), playerId(kept.cookie)];
  if (from === to) return;
  await Promise.all(
    recentIn(joiningFields, OPEN_TABLES).map(({ id }) =>
      updateTable(kept.store, id, (table) => ({
        outcome: null,
        table: table && handOver(table, from, to, Date.now()),
      })),
    ),
  );
}
