import { type Day, dayFromNumber, dayNumber } from '../../calendar/day';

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
