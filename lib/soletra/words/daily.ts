import { PACKED_PUZZLES } from '@/content/generated/puzzles';
import type { Day } from '../../calendar/day';
import type { Puzzle } from '../rules/puzzle';
import { firstPackedDay, packedDays, unpackPuzzle } from './packed-puzzles';
import { standInDay } from './stand-in';

export const FIRST_DAY: Day = firstPackedDay(PACKED_PUZZLES);

/** The puzzle of any day, future ones included: the caller decides which days a player may reach. */
export function dailyPuzzle(day: Day): Puzzle {
  const puzzle =
    unpackPuzzle(PACKED_PUZZLES, day) ??
    unpackPuzzle(PACKED_PUZZLES, standInDay(day, packedDays(PACKED_PUZZLES)) ?? FIRST_DAY);
  if (!puzzle) throw new Error('The content bundle holds no puzzles.');
  return puzzle;
}

/** How many days after this one have a puzzle of their own. */
export const daysAfter = (day: Day): number =>
  packedDays(PACKED_PUZZLES).filter((other) => other > day).length;
