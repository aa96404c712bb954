import { type Day, dayNumber } from '../calendar/day';

/** Consecutive days that count for a streak, as day numbers. */
export type Run = [first: number, last: number];

export const lengthOf = ([first, last]: Run): number => last - first + 1;

/** Joins the runs that touch or overlap, and puts them in order. */
export function joinRuns(runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const [first, last] of runs.toSorted(([a], [b]) => a - b)) {
    const before = joined.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

export const runsOf = (days: Day[]): Run[] => joinRuns(days.map((day) => [dayNumber(day), dayNumber(day)]));

/** A streak stands until a whole day has gone by unplayed, so `day` itself may still be played. */
export function streakOn(runs: Run[], day: Day): number {
  const number = dayNumber(day);
  const run = runs.find(([first, last]) => first <= number && last >= number - 1);
  return run ? Math.min(run[1], number) - run[0] + 1 : 0;
}

export const bestStreak = (runs: Run[]): number => Math.max(0, ...runs.map(lengthOf));
