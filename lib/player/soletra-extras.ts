import { type Day, isDay } from '../calendar/day';
import { type Fields, isCorruption } from '../store/store';
import { progressField, puzzleIdsIn } from './soletra-fields';

/** A damaged day counts none, and leaves the others readable. */
function extrasOn(fields: Fields, day: Day): number {
  try {
    return progressField(day).in(fields)?.extras.length ?? 0;
  } catch (error) {
    if (!isCorruption(error)) throw error;
    return 0;
  }
}

/** Counted from the days themselves, so it needs all of a player's fields and is right after any merge. */
export function extrasCount(fields: Fields): { total: number; bestDay: number } {
  const counts = puzzleIdsIn(fields)
    .filter(isDay)
    .map((day) => extrasOn(fields, day));
  return { total: counts.reduce((sum, one) => sum + one, 0), bestDay: Math.max(0, ...counts) };
}
