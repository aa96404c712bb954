import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, start } from './rules/game';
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
    move: { type: 'guess', typed: 'nada', today: counted, at: noon(typed) },
    playerTag: 'tag',
  });
});

test('a word left by format 1 has no tag, and counts for today', () => {
  expect(waitingPlay('2026-12-19 nada', '2026-12-19', clock)).toMatchObject({
    move: { today: clock.today },
    playerTag: null,
  });
});

test('words are grouped by puzzle, within the limits, and those of days to come are left waiting', () => {
  expect([
    ...waitingByPuzzle('a um\r\n2026-12-21 dois\n2026-12-23 seis\na tres', clock.today, 'own'),
  ]).toEqual([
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

const puzzle = { letters: 'ndesaxr', words: ['nada', 'serena', 'anexar'] };
const typedOn = (day, typed) => ({ type: 'guess', typed, today: day, at: noon(day) });
const after = (moves) => moves.reduce((game, move) => play(game, move).state ?? game, start(puzzle));

test('a word typed before the answers were seen on another device counts, and a later one does not', () => {
  const ended = after([{ type: 'quit', at: noon('2026-12-20') }]);
  expect(play(ended, typedOn('2026-12-19', 'nada')).state.progress).toMatchObject({
    found: ['nada'],
    firstWordOn: '2026-12-19',
    ended: true,
  });
  expect(play(ended, typedOn('2026-12-21', 'nada')).refusal).toBe('ended');
  expect(play(ended, { type: 'guess', typed: 'nada', today: '2026-12-19' }).refusal).toBe('ended');
});

test('each word counts for the earliest day on which any device found it, whatever the order of arrival', () => {
  const guesses = fc.array(
    fc.tuple(fc.constantFrom('2026-12-18', '2026-12-19', '2026-12-20'), fc.constantFrom(...puzzle.words)),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(guesses, (typed) => {
      const { firstWordOn, found, later } = after(typed.map(([day, word]) => typedOn(day, word))).progress;
      const first = typed.map(([day]) => day).sort()[0];
      expect(firstWordOn).toBe(first);
      expect(new Set(found)).toEqual(new Set(typed.map(([, word]) => word)));
      expect(new Set(found.filter((word) => !later.includes(word)))).toEqual(
        new Set(typed.filter(([day]) => day === first).map(([, word]) => word)),
      );
    }),
  );
});
