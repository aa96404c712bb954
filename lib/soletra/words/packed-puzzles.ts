import { type Day, dayFromNumber, dayNumber } from '../../calendar/day';
import type { Puzzle } from '../rules/puzzle';

// The calendar is one string, a line a day, so that starting up parses nothing and a request one line:
// "\n2026-12-01 ndesaxr nada nadada serena\n2026-12-02 ...\n".

export function packPuzzles(puzzles: ReadonlyMap<Day, Puzzle>): string {
  const lines = [...puzzles].map(([day, { letters, words }]) => [day, letters, ...words].join(' '));
  return `\n${lines.sort().join('\n')}\n`;
}

const DAY_LENGTH = 'YYYY-MM-DD'.length;

/** The lines are sorted, so it bisects: a merge looks up a thousand days at once. */
export function unpackPuzzle(packed: string, day: Day): Puzzle | null {
  for (let [low, high] = [1, packed.length]; low < high; ) {
    const start = packed.lastIndexOf('\n', Math.floor((low + high) / 2) - 1) + 1;
    const end = packed.indexOf('\n', start);
    const found = packed.slice(start, start + DAY_LENGTH);
    if (found === day) {
      const [, letters = '', ...words] = packed.slice(start, end).split(' ');
      return { letters, words };
    }
    if (found < day) low = end + 1;
    else high = start;
  }
  return null;
}

export const firstPackedDay = (packed: string): Day => packed.slice(1, packed.indexOf(' '));

/** In date order. */
export const packedDays = (packed: string): Day[] => packed.match(/\d{4}-\d{2}-\d{2}/g) ?? [];

/** Whole weeks, so that the stand-in is as hard as its weekday should be. */
const FIFTY_TWO_WEEKS = 364;

/**
 * The day whose puzzle is played on a day without a file, given the days that have one, in order.
 * Only earlier days count, so extending the calendar neither changes the answer nor leaks a future puzzle.
 */
export function standInDay(day: Day, days: readonly Day[]): Day | undefined {
  const earlier = days.filter((each) => each < day);
  const [first] = earlier;
  if (!first) return days[0];
  const available = new Set(earlier);
  for (let back = dayNumber(day) - FIFTY_TWO_WEEKS; back >= dayNumber(first); back -= FIFTY_TWO_WEEKS) {
    if (available.has(dayFromNumber(back))) return dayFromNumber(back);
  }
  return earlier[dayNumber(day) % earlier.length];
}
