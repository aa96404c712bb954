import type { Day } from '../calendar/day';
import type { Puzzle } from '../games/soletra/puzzle';
import { dailyPuzzle } from './daily';

/** A puzzle with what names it: its date, or the id and title of one that somebody made. */
export type Source = { id: string; puzzle: Puzzle } & ({ day: Day } | { day: null; title: string });

let latest: Source | undefined;

/** Nearly every request is for the same day, so the last one is kept, and with it its worked-out answers. */
export function dailySource(day: Day): Source {
  if (latest?.day !== day) latest = { id: day, day, puzzle: dailyPuzzle(day) };
  return latest;
}
