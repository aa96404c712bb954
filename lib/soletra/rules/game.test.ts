import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dayAt, isDay, startOfDay } from '../../calendar/day';
import cases from './fixtures/cases.json';
import { type Game, play, resume, start } from './game';
import { judge } from './guess';
import { packDay, unpackYear } from './history';
import { PERFECT_RANK, rankProgress, TOP_RANK } from './score';
import { sealedLookup, sealPuzzle } from './sealed';
import { outlineOf, view } from './view';

const today = '2026-12-25';
const guess = (game: Game, typed: string) => play(game, { type: 'guess', typed, today });
const after = (game: Game, typed: string[]) =>
  typed.reduce((state, word) => {
    const result = guess(state, word);
    return result.ok ? result.state : state;
  }, game);

describe.each(cases.games)('the hive $letters', (puzzle) => {
  const typed = puzzle.guesses.map((one) => one.typed);

  test.each(puzzle.guesses.map((one, turn) => ({ ...one, turn })))('$typed', (expected) => {
    const before = after(start(puzzle), typed.slice(0, expected.turn));
    const result = guess(before, expected.typed);
    const seen = view(result.ok ? result.state : before);
    const { why: _why, turn: _turn, typed: _typed, ...wanted } = { why: '', ...expected };
    expect({
      points: seen.score - view(before).score,
      refused: result.ok ? undefined : result.refusal,
      score: seen.score,
      found: `${seen.found.length}/${seen.totalWords}`,
      last: seen.found.at(-1)?.text,
      over: seen.ended,
    }).toMatchObject(wanted);
  });

  const anyGuess = fc.oneof(
    fc.constantFrom(...puzzle.words, ...typed),
    fc.string({ unit: fc.constantFrom(...puzzle.letters, ...'cçÁ -'), maxLength: 8 }),
    fc.string({ unit: 'binary', maxLength: 8 }),
  );

  test("the phone's verdict is the one that the server gives", () => {
    fc.assert(
      fc.property(fc.array(anyGuess), anyGuess, (earlier, word) => {
        const game = after(start(puzzle), earlier);
        const phone = judge(sealedLookup(sealPuzzle(outlineOf(game), game.answers), []), game.progress, word);
        const server = guess(game, word);
        expect(phone.verdict).toBe(server.ok ? 'found' : server.refusal);
      }),
      { numRuns: 300 },
    );
  });

  test('the score ignores order and repeats, and the view hides what is unfound', () => {
    fc.assert(
      fc.property(fc.array(anyGuess), (words) => {
        const game = after(start(puzzle), words);
        expect(view(after(start(puzzle), [...words, ...words].reverse())).score).toBe(view(game).score);
        for (const { text, key } of game.answers.filter(({ text }) => !game.progress.found.includes(text))) {
          expect(JSON.stringify(view(game))).not.toMatch(new RegExp(`"(${text}|${key})"`));
        }
      }),
    );
  });
});

const [first] = cases.games;

test('the list is ordered by length, then alphabetically, with unfound words in place', () => {
  const { list } = view(
    after(
      start(first),
      first.guesses.map((one) => one.typed),
    ),
  );
  const shown = list.map((entry) =>
    entry.status === 'hidden' ? `(${entry.length} letras)` : entry.answer.text,
  );
  expect(shown).toEqual(first.list);
});

test('quitting shows the missed words and refuses every later move', () => {
  const { state } = play(after(start(first), ['nada']), { type: 'quit' });
  expect(view(state).list.filter((entry) => entry.status === 'missed')).toHaveLength(5);
  expect(guess(state, 'serena')).toEqual({ ok: false, refusal: 'ended' });
});

test('found words and a finished day survive a change of the list', () => {
  const { progress } = after(start(first), ['serena']);
  expect(view(resume({ ...first, words: ['nada'] }, progress))).toMatchObject({ score: 6, totalWords: 2 });
  const finished = after(start(first), first.words).progress;
  expect(view(resume({ ...first, words: [...first.words, 'andar'] }, finished)).ended).toBe(true);
});

test('the top named rank takes 60% of the points, and the last step takes them all', () => {
  expect(rankProgress(0, 200)).toMatchObject({ rank: 0, pointsToNext: 6 });
  expect(rankProgress(119, 200)).toMatchObject({ rank: TOP_RANK - 1, pointsToNext: 1 });
  expect(rankProgress(120, 200)).toMatchObject({ rank: TOP_RANK, pointsToNext: 80 });
  expect(rankProgress(200, 200)).toMatchObject({ rank: PERFECT_RANK, pointsToNext: null });
});

test('the day turns at midnight in São Paulo', () => {
  expect(dayAt(Date.parse('2027-01-01T02:59:59Z'))).toBe('2026-12-31');
  expect(dayAt(Date.parse('2027-01-01T03:00:00Z'))).toBe('2027-01-01');
  expect(startOfDay('2027-01-01')).toBe(Date.parse('2027-01-01T03:00:00Z'));
  expect(['2028-02-29', '2027-02-29', '2027-2-1', ''].map(isDay)).toEqual([true, false, false, false]);
});

test('a packed year gives back the latest summary of each day', () => {
  const flags = { played: fc.boolean(), onItsDay: fc.boolean(), ended: fc.boolean() };
  const day = fc.constantFrom('2028-01-01', '2028-01-02', '2028-02-29', '2028-12-31');
  fc.assert(
    fc.property(
      fc.array(fc.tuple(day, fc.record({ rank: fc.nat(PERFECT_RANK), ...flags }, { noNullPrototype: true }))),
      (writes) => {
        const packed = writes.reduce((year, [date, summary]) => packDay(year, date, summary), '');
        expect(new Map(unpackYear(2028, packed))).toEqual(new Map(writes));
      },
    ),
  );
});

test('hints show only on request, and count what is unfound', () => {
  const game = after(start(first), ['nada']);
  expect(view(game).hints).toBeNull();
  expect(view(play(game, { type: 'hints' }).state).hints).toMatchObject({
    lengths: [4, 6, 10],
    grid: expect.arrayContaining([{ letter: 'a', counts: [0, 1, 0] }]),
    starts: ['an', 'de', 'ed', 'na', 'se'].map((two) => ({ start: two, count: 1 })),
    pangrams: 0,
  });
});

test('a real word off the list is kept apart, scores nothing, and is then already found', () => {
  const dictionary = (key: string) =>
    key === 'andara' ? { verdict: 'extra', spellings: ['andara', 'andará'] } : undefined;
  const send = (game: Game, typed: string) => play(game, { type: 'guess', typed, today }, dictionary);
  const { state } = send(start(first), 'Andará');
  expect(view(state)).toMatchObject({ score: 0, found: [], extras: ['andará'] });
  expect(state.progress.firstWordOn).toBeNull();
  expect([send(state, 'andara').refusal, send(state, 'nnnn').refusal]).toEqual(['repeated', 'unlisted']);
  const listedSince = resume({ ...first, words: ['andara', 'nada'] }, state.progress);
  expect(view(send(listedSince, 'andara').state)).toMatchObject({ score: 6, extras: [] });
});
