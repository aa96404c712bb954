import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import QuickLRU from 'quick-lru';
import { z } from 'zod';
import type { Day } from '../calendar/day';
import type { Source } from '../content/source';
import { HIVE_SIZE } from '../games/soletra/letters';
import type { Puzzle } from '../games/soletra/puzzle';
import { recordFormat } from '../store/record';
import { DAY_SECONDS, type Store } from '../store/store';
import { update } from '../store/update';

/** Renewed once a day, so a day more than the 400 that are promised. */
const TTL_SECONDS = 401 * DAY_SECONDS;
const FIELD = 'puzzle';
/** The cache keeps at least this many, and at most twice as many. */
const CACHED_PUZZLES = 100;
const CACHE_MS = 3_600_000;

const storedPuzzle = z.object({
  title: z.string(),
  letters: z.string().length(HIVE_SIZE),
  words: z.array(z.string()).nonempty(),
  playedOn: z.iso.date(),
});

type Stored = z.infer<typeof storedPuzzle>;

export const puzzleRecord = recordFormat({ kind: 'puzzle', schema: storedPuzzle });

export const isCustomId = (id: string): boolean => /^desafio-[\da-f]{16}$/.test(id);

const keyOf = (id: string): string => `puzzle:${id}`;

// A puzzle never changes, so a class playing one costs the store what a daily puzzle does.
const cache = new QuickLRU<string, Stored>({ maxSize: CACHED_PUZZLES, maxAge: CACHE_MS });

async function save(store: Store, id: string, stored: Stored): Promise<void> {
  const write = { fields: { [FIELD]: puzzleRecord.encode(stored) }, ttlSeconds: TTL_SECONDS };
  await update(store, keyOf(id), [], () => ({ outcome: null, write }));
  cache.set(id, stored);
}

async function load(store: Store, id: string): Promise<Stored | undefined> {
  const cached = cache.get(id);
  if (cached) return cached;
  const stored = puzzleRecord.decode((await store.read(keyOf(id), [FIELD])).fields[FIELD]);
  if (stored) cache.set(id, stored);
  return stored;
}

/** The id follows from the form's `nonce` and the content: a double tap makes one puzzle, and nobody can replace one. */
export async function createPuzzle(
  store: Store,
  nonce: string,
  title: string,
  puzzle: Puzzle,
  today: Day,
): Promise<Source> {
  const id = `desafio-${bytesToHex(sha256(JSON.stringify([nonce, title, puzzle]))).slice(0, 16)}`;
  await save(store, id, { title, ...puzzle, playedOn: today });
  return { id, day: null, title, puzzle };
}

export async function customSource(store: Store, id: string): Promise<Source | null> {
  const stored = await load(store, id);
  return stored
    ? { id, day: null, title: stored.title, puzzle: { letters: stored.letters, words: stored.words } }
    : null;
}

export async function markPlayed(store: Store, id: string, today: Day): Promise<void> {
  const stored = await load(store, id);
  if (stored && stored.playedOn < today) await save(store, id, { ...stored, playedOn: today });
}
