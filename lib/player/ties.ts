// What points to a player from another key. The player lists it before it exists, so merging and erasing reach it.

import { type Fields, ignoreCorruption, type Store, unlessCorrupt } from '../store/store';
import { readById, renewing, updateById } from './account';
import { AUTHORSHIPS } from './author-tie';
import { recentIn } from './recent';
import { SEATS } from './seat-tie';
import type { Tie } from './tie';
import { MEMBERSHIPS } from './turma-tie';

const TIES = [SEATS, MEMBERSHIPS, AUTHORSHIPS];

export const TIE_FIELDS = TIES.map(({ list }) => list.name);

/** A damaged record must not keep a player from merging or erasing. */
export async function acrossTies(
  fields: Fields,
  work: (tie: Tie, entry: string) => Promise<unknown>,
): Promise<void> {
  for (const tie of TIES) {
    const entries = unlessCorrupt(() => recentIn(fields, tie.list)) ?? [];
    await Promise.all(entries.map(({ id }) => work(tie, id).catch(ignoreCorruption)));
  }
}

export const unlist = (store: Store, id: string, { list }: Tie, entries: string[]): Promise<unknown> =>
  updateById(store, id, [list.name], ({ account, fields }) => {
    const listed = recentIn(fields, list);
    const left = listed.filter((entry) => !entries.includes(entry.id));
    return account.fate || left.length === listed.length ? undefined : renewing(list.set(left));
  });

/** Lets go of entries: first where they point, and only then in the list. */
export async function release(store: Store, ids: string[], tie: Tie, entries: string[]): Promise<void> {
  if (entries.length === 0) return;
  await Promise.all(entries.map((entry) => tie.forget(store, entry, ids).catch(ignoreCorruption)));
  await unlist(store, ids[0] ?? '', tie, entries);
}

export async function trimTies(store: Store, id: string): Promise<void> {
  const { account, fields } = await readById(store, id, TIE_FIELDS);
  for (const tie of TIES) {
    const oldest = unlessCorrupt(() => recentIn(fields, tie.list).slice(tie.limit)) ?? [];
    await release(
      store,
      [id, ...account.aliases],
      tie,
      oldest.map((entry) => entry.id),
    );
  }
}
