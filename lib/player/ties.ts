// A tie is anything under another key that points to a player. The player lists the key before it is written, and
// unlists it only after it has forgotten them, so that merging and erasing always reach it.

import { type Fields, ignoreCorruption, type Store, unlessCorrupt } from '../store/store';
import { readById, renewing, updateById } from './account';
import type { Site, Tie } from './feature';
import { recentIn } from './recent';

const tiesOf = ({ features }: Site): Tie[] => features.flatMap(({ ties = [] }) => ties);

export const tieFields = (site: Site): string[] => tiesOf(site).map(({ list }) => list.name);

/** Skips damaged records, which must not keep a player from merging or erasing. */
export async function acrossTies(
  site: Site,
  fields: Fields,
  work: (tie: Tie, entry: string) => Promise<unknown>,
): Promise<void> {
  for (const tie of tiesOf(site)) {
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

/** Has these keys forget the player, and then takes them off the player's list. */
export async function release(site: Site, ids: string[], tie: Tie, entries: string[]): Promise<void> {
  if (entries.length === 0) return;
  await Promise.all(entries.map((entry) => tie.forget(site, entry, ids).catch(ignoreCorruption)));
  await unlist(site.store, ids[0] ?? '', tie, entries);
}

/** Releases the oldest entries of each list that is over its limit. */
export async function trimTies(site: Site, id: string): Promise<void> {
  const { account, fields } = await readById(site.store, id, tieFields(site));
  for (const tie of tiesOf(site)) {
    const listed = unlessCorrupt(() => recentIn(fields, tie.list)) ?? [];
    const oldest = listed.filter(({ isPinned }) => !isPinned).slice(tie.limit);
    await release(
      site,
      [id, ...account.aliases],
      tie,
      oldest.map((entry) => entry.id),
    );
  }
}
