import { PACKED_PUZZLES } from '@/content/generated/puzzles';
import { type Day, dayAt, isDay } from '../../calendar/day';
import type { Puzzle } from '../rules/puzzle';
import { firstPackedDay, packedDays, standInDay, unpackPuzzle } from './packed-puzzles';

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

/** Players may open today's puzzle and earlier ones. Every request for a daily puzzle must pass this check. */
export const isOpenDay = (text: string, today: Day): boolean =>
  text === today || (isDay(text) && text >= FIRST_DAY && text < today);

const MAX_CLOCK_STEP_MS = 3_600_000;

/** Whether the day starts within an hour. A server whose clock was ahead may already have served its page. */
export const isAboutToOpen = (text: string, today: Day, now: number): boolean =>
  text !== today && text === dayAt(now + MAX_CLOCK_STEP_MS);
