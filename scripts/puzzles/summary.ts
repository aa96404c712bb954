import { type Day, weekday } from '@/lib/calendar/day';
import { answersOf, type Puzzle } from '@/lib/soletra/rules/puzzle';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

export type WeekdaySummary = {
  name: string;
  fewest: number;
  mean: number;
  most: number;
  everydayShare: number;
};

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Words a puzzle and their share of everyday ones, from Monday to Sunday. */
export function summariseWeek(puzzles: Map<Day, Puzzle>, everyday: Set<string>): WeekdaySummary[] {
  return WEEKDAYS.map((name, index) => {
    const own = [...puzzles].filter(([day]) => weekday(day) === (index + 1) % 7).map(([, puzzle]) => puzzle);
    const sizes = own.map((puzzle) => answersOf(puzzle).length);
    const shares = own.map(({ words }) => words.filter((word) => everyday.has(word)).length / words.length);
    return {
      name,
      fewest: Math.min(...sizes),
      mean: mean(sizes),
      most: Math.max(...sizes),
      everydayShare: mean(shares),
    };
  });
}
