import { expect, test } from 'vitest';
import { addDays } from '../../calendar/day';
import { statistics } from './history';

const today = '2027-01-02';

// The last character is today: x was played on its own date, a later from the archive, and . never.
test.each([
  ['', 0, 0, 0],
  ['xxxx', 4, 4, 4],
  ['xxx.', 3, 3, 3],
  ['xxx..', 3, 0, 3],
  ['xxxax', 5, 1, 3],
  ['aa', 2, 0, 0],
])('"%s": %i played, streak %i, best %i', (marks, played, streak, bestStreak) => {
  const days = [...marks].reverse().map((mark, ago) => {
    return [
      addDays(today, -ago),
      { rank: 1, played: mark !== '.', onItsDay: mark === 'x', ended: false },
    ] as const;
  });
  expect(statistics(new Map(days), today)).toMatchObject({ played, streak, bestStreak });
});
