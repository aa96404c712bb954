// The crowd is a bounded sample of a day's results. Each player writes to one slot, which others may share.

import { sha256 } from '@noble/hashes/sha2';
import QuickLRU from 'quick-lru';
import { z } from 'zod';
import type { Day } from '../calendar/day';
import { recordFormat } from '../store/record';
import { DAY_SECONDS, type Echo, type Store } from '../store/store';
import { type DayResult, findersOf } from './rules/day-result';
import { listName } from './rules/game';
import type { Answer } from './rules/puzzle';
import { pointsOf } from './rules/score';

const SMALLEST_CROWD = 10;
const SLOTS = 4096;
const TTL_SECONDS = 90 * DAY_SECONDS;
/** A crowd this large is cached, because it is costly to read and changes little in a minute. */
const STEADY_CROWD = 200;

const sampleRecord = recordFormat({
  kind: 'crowd sample',
  schema: z.tuple([z.int(), z.string().regex(/^[\da-f]+$/)]),
});

const keyOf = (day: Day, list: string): string => `crowd:${day}:${list}`;

/** Writes the player's result to their slot, replacing whatever was there. */
export function crowdEcho(seed: number, day: Day, { list, points, found }: DayResult): Echo {
  const slot = new DataView(sha256(`crowd:${day}:${seed}`).buffer).getUint16(0) % SLOTS;
  return {
    key: keyOf(day, list),
    fields: { [slot]: sampleRecord.encode([points, found]) },
    ttlSeconds: TTL_SECONDS,
  };
}

/** `shares` has, by key, the share of players who found each word. */
export type Crowd = { scores: number[]; shares: Map<string, number> };

const steady = new QuickLRU<string, Crowd>({ maxSize: 10, maxAge: 60_000 });

async function readSamples(store: Store, key: string): Promise<{ points: number; found: string }[]> {
  return Object.values((await store.read(key, 'all')).fields).map((text) => {
    const [points = 0, found = '0'] = sampleRecord.decode(text) ?? [];
    return { points, found };
  });
}

/** A strong player has this share of the day's points; a word is overlooked if at most that share of them find it. */
const [STRONG, OVERLOOKED] = [0.35, 0.05];

/** The day's words that strong players almost never find. None until there are enough of those. */
export async function overlookedWords(
  store: Store,
  day: Day,
  answers: Answer[],
): Promise<{ text: string; finders: number; strong: number }[]> {
  const samples = await readSamples(store, keyOf(day, listName(answers)));
  const strong = samples.filter(({ points }) => points >= STRONG * pointsOf(answers));
  if (strong.length < SMALLEST_CROWD) return [];
  const finders = findersOf(answers, strong);
  return answers
    .map(({ text }, index) => ({ text, finders: finders[index]?.length ?? 0, strong: strong.length }))
    .filter((word) => word.finders <= OVERLOOKED * strong.length);
}

/** Null until so many have played that no single player's result can be inferred. */
export async function readCrowd(store: Store, day: Day, answers: Answer[]): Promise<Crowd | null> {
  const key = keyOf(day, listName(answers));
  const known = steady.get(key);
  if (known) return known;
  const samples = await readSamples(store, key);
  if (samples.length < SMALLEST_CROWD) return null;
  const finders = findersOf(answers, samples);
  const crowd = {
    scores: samples.map(({ points }) => points),
    shares: new Map(
      answers.map(({ key: word }, index) => [word, (finders[index]?.length ?? 0) / samples.length]),
    ),
  };
  if (samples.length >= STEADY_CROWD) steady.set(key, crowd);
  return crowd;
}
