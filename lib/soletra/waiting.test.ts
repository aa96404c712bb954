import { expect, test } from 'vitest';
import { waitingByPuzzle, waitingPlay } from './waiting';
import { isAboutToOpen, isOpenDay } from './words/daily';

const noon = (day) => Date.parse(`${day}T15:00:00Z`);
const clock = { today: '2026-12-20', now: noon('2026-12-20') };

test.each([
  ['2026-12-18', '2026-12-10', '2026-12-18'],
  ['2026-12-17', '2026-12-10', '2026-12-20'],
  ['2026-12-18', '2026-12-19', '2026-12-20'],
  ['2026-12-21', '2026-12-10', '2026-12-20'],
])('a word typed on %s for the puzzle of %s counts for %s', (typed, day, counted) => {
  expect(waitingPlay(`${day} nada ${noon(typed)} tag`, day, clock)).toEqual({
    move: { type: 'guess', typed: 'nada', today: counted },
    playerTag: 'tag',
  });
});

test('a word left by format 1 has no tag, and counts for today', () => {
  expect(waitingPlay('2026-12-19 nada', '2026-12-19', clock)).toMatchObject({
    move: { today: clock.today },
    playerTag: null,
  });
});

test('words are grouped by puzzle, within the limits, and tomorrow’s are left waiting', () => {
  expect([...waitingByPuzzle('a um\r\n2026-12-21 dois\na tres', clock.today, 'own')]).toEqual([
    ['own', []],
    ['a', ['a um', 'a tres']],
  ]);
  expect(waitingByPuzzle('a um\n'.repeat(201), clock.today).get('a')).toHaveLength(200);
  expect(waitingByPuzzle([...'abcdefghijk'].join(' um\n'), clock.today).size).toBe(10);
});

test('a day opens at its midnight', () => {
  expect(
    ['2026-12-19', '2026-12-20', '2026-12-21', '1999-01-01'].map((day) => isOpenDay(day, clock.today)),
  ).toEqual([true, true, false, false]);
  expect(isAboutToOpen('2026-12-21', clock.today, clock.now)).toBe(false);
  expect(isAboutToOpen('2026-12-21', clock.today, Date.parse('2026-12-21T02:30:00Z'))).toBe(true);
});
