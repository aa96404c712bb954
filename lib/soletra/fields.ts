import { z } from 'zod';
import { type Day, isDay } from '../calendar/day';
import { type PlayerField, playerField } from '../player/feature';
import { recentList, trimmed } from '../player/recent';
import { upgradeFrom } from '../record-shape';
import { recordFormat } from '../store/record';
import { type Changes, type Fields, unlessCorrupt } from '../store/store';
import type { Game, Progress } from './rules/game';
import { mergeProgress } from './rules/game';
import { mergeYears, packDay, summarise, yearOf } from './rules/history';
import { HIVE_SIZE } from './rules/letters';
import { dailySource, gameOn } from './words/source';

const progressRecord = recordFormat<Progress>({
  kind: 'Soletra progress',
  schema: z.object({
    letters: z.string().length(HIVE_SIZE),
    found: z.array(z.string()),
    extras: z.array(z.string()),
    firstWordOn: z.iso.date().nullable(),
    later: z.array(z.string()),
    foundOn: z.array(z.tuple([z.string(), z.iso.date()])).optional(),
    cluedOn: z.array(z.tuple([z.string(), z.iso.date()])).optional(),
    ended: z.boolean(),
    endedAt: z.number().optional(),
    hinted: z.boolean(),
    clues: z.array(z.string()),
    starts: z.array(z.string()),
  }),
  // In format 1 every clue was a word's first letters, and only the first word had a date.
  upgrades: [
    upgradeFrom(z.looseObject({ clues: z.unknown() }), (old) => ({ ...old, starts: old.clues, later: [] })),
  ],
});

const yearRecord = recordFormat({
  kind: 'Soletra year',
  schema: z.string().regex(/^(\.\.|[0-8][\da-f]){0,366}$/),
});

/** A field a year keeps a move's cost the same however long the history is. */
export const yearField = (year: number): PlayerField<string> =>
  playerField(`days:${year}`, { record: yearRecord, merge: mergeYears });

export function withDaySummary(fields: Fields, day: Day, game: Game): Fields {
  const year = yearField(yearOf(day));
  return year.set(packDay(year.in(fields) ?? '', day, summarise(game, day)));
}

const PROGRESS_PREFIX = 'soletra:';

export const puzzleIdsIn = (fields: Fields): string[] =>
  Object.keys(fields).flatMap((name) =>
    name.startsWith(PROGRESS_PREFIX) ? name.slice(PROGRESS_PREFIX.length) : [],
  );

export const progressField = (puzzleId: string): PlayerField<Progress> =>
  playerField(PROGRESS_PREFIX + puzzleId, {
    record: progressRecord,
    merge: mergeProgress,
  });

/** A daily puzzle's progress or a year's summary. Progress in a custom puzzle is not daily play. */
export const isDailyPlay = (name: string): boolean =>
  name.startsWith('days:') || (name.startsWith(PROGRESS_PREFIX) && isDay(name.slice(PROGRESS_PREFIX.length)));

export type ExtrasTally = { total: number; bestDay: number };

/** The extras of all daily puzzles, so that statistics need not read every day. A merge counts them afresh. */
export const EXTRAS_TALLY = playerField<ExtrasTally>('extras', {
  record: recordFormat({ kind: 'extras tally', schema: z.object({ total: z.int(), bestDay: z.int() }) }),
  merge: (kept) => kept,
});

/** Undefined for a player who has not moved since format 2, which kept no tally. */
export const tallyIn = (fields: Fields): ExtrasTally | undefined =>
  unlessCorrupt(() => EXTRAS_TALLY.in(fields));

/** A damaged day counts none, and leaves the others readable. */
export const extrasOn = (fields: Fields, day: Day): number =>
  unlessCorrupt(() => progressField(day).in(fields)?.extras.length) ?? 0;

/** Needs all of a player's fields. */
export function countExtras(fields: Fields): ExtrasTally {
  const counts = puzzleIdsIn(fields)
    .filter(isDay)
    .map((day) => extrasOn(fields, day));
  return { total: counts.reduce((sum, one) => sum + one, 0), bestDay: Math.max(0, ...counts) };
}

/** Days are bounded by the calendar; custom puzzles need a limit of their own. */
export const CUSTOM_PUZZLES = recentList('puzzles', {
  limit: 200,
  ownedField: (id) => progressField(id).name,
});

/** The puzzles that a player made. Its limit is that of `AUTHORSHIPS`. */
export const AUTHORED = recentList('authored', { limit: Number.POSITIVE_INFINITY });

export const VOTES_KEPT = 500;

/** The words voted on, as `KIND:key`, the latest last. */
export const VOTES = playerField('votes', {
  record: recordFormat({ kind: 'votes', schema: z.array(z.string()) }),
  merge: (kept, joining) => [...new Set([...kept, ...joining])].slice(-VOTES_KEPT),
});

/** Picks the player's slot in each day's crowd. Erasing deletes it, so the slots can no longer be traced to them. */
export const CROWD_SEED = playerField('crowd', {
  record: recordFormat({ kind: 'crowd seed', schema: z.number() }),
  merge: (kept) => kept,
});

/** After a merge, recomputes the days' summaries and the tally of extras from the merged progress. */
export function afterMerge(merged: Fields, kept: Fields, joining: Fields): Changes {
  const days = puzzleIdsIn(merged).filter(isDay);
  const years = Object.fromEntries(Object.entries(merged).filter(([name]) => name.startsWith('days:')));
  for (const day of days) {
    const field = progressField(day);
    // Two players' words together may reach a rank that neither had.
    const isShared = field.name in kept && field.name in joining && kept[field.name] !== joining[field.name];
    if (isShared)
      Object.assign(years, withDaySummary(years, day, gameOn(dailySource(day), field.in(merged))));
  }
  const tally = days.length > 0 ? EXTRAS_TALLY.set(countExtras(merged)) : {};
  return { ...years, ...tally, ...trimmed(merged, CUSTOM_PUZZLES) };
}

/** The puzzles that a merge would end: one player has ended them, and the other could still play them. */
export const endedByMerge = (kept: Fields, joining: Fields, today: Day): string[] =>
  puzzleIdsIn({ ...kept, ...joining }).filter((id) => {
    const field = progressField(id);
    if (id !== today && !(field.name in kept && field.name in joining)) return false;
    return Boolean(field.in(kept)?.ended) !== Boolean(field.in(joining)?.ended);
  });
