import { z } from 'zod';
import { upgradeFrom } from '../record-shape';
import { type RecordFormat, recordFormat } from '../store/record';
import { type Changes, type Fields, unlessCorrupt } from '../store/store';
import { type PlayerField, playerField } from './feature';

/**
 * `game` is set where one list covers several games. An entry holds no title, because that text must go when what
 * it names is deleted. A pinned entry does not count towards a tie's limit, and is never released to make room.
 */
export type RecentEntry = { id: string; game?: string; day?: string; isPinned?: true };

/** When an entry is dropped from the list, the field that `ownedField` names for it is deleted too. */
type Bound = { limit: number; ownedField?: (id: string) => string; titleWasGame?: true };

/** A bounded list in one field, newest first. */
export type RecentList = PlayerField<RecentEntry[]> & Bound;

const listRecord = ({ titleWasGame }: Bound): RecordFormat<RecentEntry[]> =>
  recordFormat({
    kind: 'recent list',
    schema: z.array(
      z.object({
        id: z.string(),
        game: z.string().optional(),
        day: z.iso.date().optional(),
        isPinned: z.literal(true).optional(),
      }),
    ),
    // In the first format every entry had a title, and a table's title was the id of its game.
    upgrades: [
      upgradeFrom(z.array(z.looseObject({ title: z.string() })), (entries) =>
        titleWasGame ? entries.map((entry) => ({ ...entry, game: entry.title })) : entries,
      ),
    ],
  });

const distinct = (entries: RecentEntry[]): RecentEntry[] =>
  entries.filter(({ id }, at) => entries.findIndex((other) => other.id === id) === at);

/** Entries with no day sort last, so they are dropped first. */
const newestFirst = (entries: RecentEntry[]): RecentEntry[] =>
  entries.sort((a, b) => (b.day ?? '').localeCompare(a.day ?? ''));

function listOf({ set, limit, ownedField }: RecentList, entries: RecentEntry[]): Changes {
  const all = distinct(entries);
  const dropped = ownedField ? all.slice(limit).map(({ id }) => [ownedField(id), null]) : [];
  return { ...set(all.slice(0, limit)), ...Object.fromEntries(dropped) };
}

export const recentList = (name: string, bound: Bound): RecentList => ({
  ...bound,
  ...playerField(name, {
    record: listRecord(bound),
    merge(kept, joining) {
      const all = newestFirst([...kept, ...joining]);
      return distinct(all).map(
        (entry) => all.find(({ id, isPinned }) => isPinned && id === entry.id) ?? entry,
      );
    },
  }),
});

/** Cuts a list that a merge has taken past its limit. */
export function trimmed(fields: Fields, list: RecentList): Changes {
  const entries = unlessCorrupt(() => recentIn(fields, list)) ?? [];
  return entries.length > list.limit ? listOf(list, entries) : {};
}

export const recentIn = (fields: Fields, list: RecentList): RecentEntry[] => list.in(fields) ?? [];

export const withRecent = (fields: Fields, list: RecentList, entry: RecentEntry): Changes =>
  listOf(list, [entry, ...recentIn(fields, list)]);

/** Removes an entry's day. It returns undefined when the entry is not in the list. */
export function withUndated(fields: Fields, list: RecentList, id: string): Changes | undefined {
  const entries = recentIn(fields, list);
  if (!entries.some((entry) => entry.id === id)) return undefined;
  return listOf(
    list,
    newestFirst(entries.map((entry) => (entry.id === id ? { id, game: entry.game } : entry))),
  );
}
