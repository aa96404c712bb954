import { z } from 'zod';
import type { Day } from '../../calendar/day';
import { upgradeFrom } from '../../record-shape';
import { recordFormat } from '../../store/record';
import {
  DAY_SECONDS,
  type Fields,
  ignoreCorruption,
  type Read,
  type Store,
  unlessCorrupt,
  type Write,
} from '../../store/store';
import { type Decision, update } from '../../store/update';
import { HIVE_SIZE } from '../rules/letters';
import type { CustomSource } from '../words/source';
import { cachedRead, dropCached } from './cache';
import { dismissal } from './reports';

/** Puzzles are kept for 400 days after their last use. The expiry is renewed only daily, so it has one more. */
const TTL_SECONDS = 401 * DAY_SECONDS;
const FIELDS = ['puzzle', 'gone'];

const storedPuzzle = z.object({
  title: z.string(),
  letters: z.string().length(HIVE_SIZE),
  words: z.array(z.string()).nonempty(),
  /** Stored as pairs, because a spelling such as "constructor" is unsafe as an object's key. */
  clues: z.array(z.tuple([z.string(), z.string()])),
  /** The author's player id, which may be one from before a merge. */
  author: z.string().nullable(),
  leftOver: z.string().optional(),
  goal: z.int().positive().nullable(),
  lastDay: z.iso.date().nullable(),
  playedOn: z.iso.date(),
});

export type StoredPuzzle = z.infer<typeof storedPuzzle>;

export const puzzleRecord = recordFormat({
  kind: 'puzzle',
  schema: storedPuzzle,
  upgrades: [
    upgradeFrom(z.looseObject({}), (old) => ({ ...old, clues: [], author: null })),
    upgradeFrom(z.looseObject({}), (old) => ({ ...old, goal: null, lastDay: null })),
  ],
});

const goneSchema = z.enum(['deleted', 'taken-down']);
const goneRecord = recordFormat({ kind: 'removed puzzle', schema: goneSchema });

/** The record of a removed puzzle says only whether its author or the owner removed it. */
export type Gone = z.infer<typeof goneSchema>;

/** A puzzle's key holds the puzzle or its removal. Both are absent if it never existed or has expired. */
export type Held = { stored?: StoredPuzzle; gone?: Gone };

export const isCustomId = (id: string): boolean => /^desafio-[\da-f]{16}$/.test(id);

const keyOf = (id: string): string => `puzzle:${id}`;

const heldIn = (fields: Fields): Held => ({
  stored: puzzleRecord.decode(fields.puzzle),
  gone: goneRecord.decode(fields.gone),
});

export const sourceOf = (
  id: string,
  { title, letters, words, clues, author, goal, lastDay }: StoredPuzzle,
): CustomSource => ({
  id,
  day: null,
  title,
  puzzle: { letters, words },
  clues: new Map(clues),
  author,
  goal,
  lastDay,
});

/** The title is also a field of its own, so that a list of puzzles reads none of their words. */
const titleRecord = recordFormat({ kind: 'puzzle title', schema: z.string() });

export const saving = (stored: StoredPuzzle): Write => ({
  fields: { puzzle: puzzleRecord.encode(stored), title: titleRecord.encode(stored.title) },
  ttlSeconds: TTL_SECONDS,
});

export const removing = (id: string, why: Gone): Write => ({
  fields: { puzzle: null, title: null, gone: goneRecord.encode(why) },
  ttlSeconds: TTL_SECONDS,
  echoes: [dismissal(id)],
});

/** Every write to a puzzle goes through here, so that this instance serves it at once. */
export const updatePuzzle = <Outcome>(
  store: Store,
  id: string,
  decide: (held: Held) => Decision<Outcome>,
  mayWrite?: () => Promise<boolean>,
): Promise<Outcome> =>
  update(store, keyOf(id), FIELDS, (fields) => decide(heldIn(fields)), mayWrite).finally(() =>
    dropCached(keyOf(id)),
  );

/** Reads the puzzle from the store, bypassing the cache. */
export const readPuzzle = async (store: Store, id: string): Promise<Held> =>
  heldIn((await store.read(keyOf(id), FIELDS)).fields);

export const puzzleRead = (id: string): Read => ({ key: keyOf(id), names: FIELDS });

type Loaded = { source?: CustomSource; playedOn?: Day; gone?: Gone };

/** Reads the puzzle through the cache, so it may be a few seconds old. */
export const loadPuzzle = (store: Store, id: string): Promise<Loaded> =>
  cachedRead(store, puzzleRead(id), (fields) => {
    const { stored, gone } = heldIn(fields);
    return { source: stored && sourceOf(id, stored), playedOn: stored?.playedOn, gone };
  });

export const customSource = async (store: Store, id: string): Promise<CustomSource | null> =>
  (await loadPuzzle(store, id)).source ?? null;

export async function markPlayed(store: Store, id: string, today: Day): Promise<void> {
  const { playedOn = today } = await loadPuzzle(store, id);
  if (playedOn >= today) return;
  await updatePuzzle(store, id, ({ stored }) => ({
    outcome: null,
    write: stored && stored.playedOn < today ? saving({ ...stored, playedOn: today }) : undefined,
  }));
}

/** The owner removes a puzzle and its reports. Its link then says so. False if there was no such puzzle. */
export const takeDownPuzzle = (store: Store, id: string): Promise<boolean> =>
  updatePuzzle(store, id, ({ stored }) => ({
    outcome: stored !== undefined,
    write: stored && removing(id, 'taken-down'),
  }));

/** A puzzle whose record is damaged has no title. */
export type Titled = { id: string; title: string | undefined };

/** Keeps the puzzles that still exist, with their current titles. */
export async function stillThere<Entry extends { id: string }>(
  store: Store,
  entries: Entry[],
): Promise<(Entry & Titled)[]> {
  if (entries.length === 0) return [];
  const held = await store.readMany(entries.map(({ id }) => ({ key: keyOf(id), names: ['gone', 'title'] })));
  const puzzles = entries.map(async (entry, at) => {
    const { version, fields = {} } = held[at] ?? {};
    if (!version || fields.gone) return [];
    // A puzzle that has not been played or edited since format 2 has its title only beside its words.
    const title =
      unlessCorrupt(() => titleRecord.decode(fields.title)) ??
      (await customSource(store, entry.id).catch(ignoreCorruption))?.title;
    return [{ ...entry, title }];
  });
  return (await Promise.all(puzzles)).flat();
}
