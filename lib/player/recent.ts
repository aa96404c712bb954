import { z } from 'zod';
import { upgradeFrom } from '../record-shape';
import { type RecordFormat, recordFormat } from '../store/record';
import { type Changes, type Fields, unlessCorrupt } from '../store/store';
import { type PlayerField, playerField } from './feature';

/** `game` is a table's. An entry holds no title, since a player's text must go when its puzzle or turma does. */
export type RecentEntry = { id: string; game?: string; day?: string };

/** An entry that falls off the list takes the field that it owns with it. */
type Bound = { limit: number; ownedField?: (id: string) => string; titleWasGame?: true };

/** A bounded list in one field, newest first. */
export type RecentList = PlayerField<RecentEntry[]> & Bound;

const listRecord = ({ titleWasGame }: Bound): RecordFormat<RecentEntry[]> =>
  recordFormat({
    kind: 'recent list',
    schema: z.array(z.object({ id: z.string(), game: z.string().optional(), day: z.iso.date().optional() })),
    // In the first format every entry had a title, and a table's title was the id of its game.
    upgrades: [
      upgradeFrom(z.array(z.looseObject({ title: z.string() })), (entries) =>
        titleWasGame ? entries.map((entry) => ({ ...entry, game: entry.title })) : entries,
      ),
    ],
  });

const distinct = (entries: RecentEntry[]): RecentEntry[] =>
  entries.filter(({ id }, at) => entries.findIndex((other) => other.id === id) === at);

/** The undated come last, so they are the first to fall off. */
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
    merge: (kept, joining) => distinct(newestFirst([...kept, ...joining])),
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

/** Undefined when the entry is not there. */
export function withUndated(fields: Fields, list: RecentList, id: string): Changes | undefined {
  const entries = recentIn(fields, list);
  if (!entries.some((entry) => entry.id === id)) return undefined;
  return listOf(
    list,
    newestFirst(entries.map((entry) => (entry.id === id ? { id, game: entry.game } : entry))),
  );
}
