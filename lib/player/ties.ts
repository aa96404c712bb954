// What points to a player from another key. The player lists it before it exists, so merging and erasing reach it.

import type { Table } from '../play/state';
import { forgetPlayer, handOver } from '../play/table';
import { touchTable, updateTable } from '../records/table';
import { type Fields, type Store, unlessCorrupt } from '../store/store';
import { readById, renewing, updateById } from './account';
import { OPEN_TABLES } from './card-fields';
import { type RecentList, recentIn } from './recent';

export type Tie = {
  list: RecentList;
  /** Past this many, the player is forgotten by the oldest, since it could no longer be reached. */
  limit: number;
  /** Makes all of `ids` the first of them. Safe to repeat. */
  unite(store: Store, entry: string, ids: string[]): Promise<unknown>;
  /** It always writes, so that a write decided before the erasure must be decided again. Safe to repeat. */
  forget(store: Store, entry: string, ids: string[]): Promise<unknown>;
};

export const unitedAt = (table: Table, [id = '', ...aliases]: string[], now: number): Table =>
  aliases.reduce((before, alias) => handOver(before, alias, id, now), table);

export const SEATS: Tie = {
  list: OPEN_TABLES,
  limit: 30,
  unite: (store, code, ids) =>
    updateTable(store, code, (table) => {
      const united = table && unitedAt(table, ids, Date.now());
      return { outcome: null, table: united === table ? undefined : united };
    }),
  forget: (store, code, ids) =>
    touchTable(store, code, (table) =>
      ids.reduce((before, id) => forgetPlayer(before, id, Date.now()), table),
    ),
};

const TIES = [SEATS];

export const TIE_FIELDS = TIES.map(({ list }) => list.name);

/** A damaged record must not keep a player from merging or erasing. */
export async function acrossTies(
  fields: Fields,
  work: (tie: Tie, entry: string) => Promise<unknown>,
): Promise<void> {
  for (const tie of TIES) {
    const entries = (await unlessCorrupt(() => recentIn(fields, tie.list))) ?? [];
    await Promise.all(entries.map(({ id }) => unlessCorrupt(() => work(tie, id))));
  }
}

/** Lets go of the entries past each list's limit: first where they point, and only then in the list. */
export async function trimTies(store: Store, id: string): Promise<void> {
  const { account, fields } = await readById(store, id, TIE_FIELDS);
  for (const { list, limit, forget } of TIES) {
    const oldest = recentIn(fields, list)
      .slice(limit)
      .map((entry) => entry.id);
    if (oldest.length === 0) continue;
    await Promise.all(
      oldest.map((entry) => unlessCorrupt(() => forget(store, entry, [id, ...account.aliases]))),
    );
    await updateById(store, id, [list.name], (stored) =>
      stored.account.fate
        ? undefined
        : renewing(list.set(recentIn(stored.fields, list).filter((entry) => !oldest.includes(entry.id)))),
    );
  }
}
