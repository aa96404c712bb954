import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Game, type Move, mergeProgress, play, resume, start } from './game';
import { notesOf } from './notes';

const puzzle = { letters: 'ocaldrm', words: ['coco', 'cocô', 'cola', 'dolo', 'morada', 'colorado'] };
const lines = { coco: 'Fruto', cocô: 'Sujeira', cola: 'Grude', morada: 'Lar', colorado: 'Rubro' };
const notes = (game: Game, latest?: number) => notesOf(game, (spelling) => lines[spelling], latest);
const after = (...moves: Move[]) =>
  moves.reduce((game, move) => play(game, move).state ?? game, start(puzzle));
const guess = (typed: string): Move => ({ type: 'guess', typed, today: '2026-12-25' });
const clue = (index: number, withStart = false): Move => ({ type: 'clue', index, withStart });
const next = (cluesTaken: number): Move => ({ type: 'next-clue', cluesTaken });

test('a word gives its line, then its first letters, and counts once', () => {
  expect(notes(after(clue(4))).clues).toEqual([{ place: 4, length: 8, line: 'Rubro' }]);
  expect(notes(after(clue(4), clue(4, true), clue(4)))).toMatchObject({
    clues: [{ line: 'Rubro', start: 'colo' }],
    cluesTaken: 1,
  });
});

test('a word with no line gives its first letters at once', () => {
  expect(notes(after(clue(2))).clues).toEqual([{ place: 2, length: 4, start: 'dol' }]);
});

test('the next clue is the shortest word and the longest in turn, and a double tap takes one', () => {
  expect(notes(after(next(0), next(0), next(1))).clues).toEqual([
    { place: 0, length: 4, line: 'Fruto' },
    { place: 4, length: 8, line: 'Rubro' },
  ]);
});

test('asking again brings a clue back to hand, and finding its word closes it', () => {
  const places = (game: Game) => notes(game).clues.map(({ place }) => place);
  expect(places(after(clue(1), clue(3), clue(1)))).toEqual([3, 1]);
  expect(places(after(clue(1), clue(3), guess('morada')))).toEqual([1]);
  expect(notes(after(guess('cola'), clue(1), clue(99))).cluesTaken).toBe(0);
});

test("an index in another list takes no clue, and the notes name the player's own list", () => {
  const { list } = notes(start(puzzle));
  const edited = start({ ...puzzle, words: [...puzzle.words, 'calo'] });
  const ask = (list?: string) => notes(play(edited, { ...clue(2), list }).state);
  expect(ask(list)).toMatchObject({ clues: [], cluesTaken: 0 });
  expect(ask(list).list).not.toBe(list);
  for (const named of [notes(edited).list, undefined])
    expect(ask(named).clues).toMatchObject([{ line: 'Grude' }]);
  expect(notes(after(guess('cola'), clue(0))).list).toBe(list);
});

test('each spelling of a found word has its own meaning', () => {
  const game = after(guess('coco'), guess('dolo'));
  expect(notes(game).meanings).toEqual([
    ['coco', 'Fruto'],
    ['cocô', 'Sujeira'],
    ['dolo', ''],
  ]);
  expect([notes(game, 1).meanings, notes(game, 0).meanings]).toEqual([[['dolo', '']], []]);
});

test('merging keeps both steps from both devices', () => {
  const merged = mergeProgress(after(clue(1), clue(3)).progress, after(clue(3, true)).progress);
  expect(notes(resume(puzzle, merged)).clues.map((one) => one.start)).toEqual([undefined, 'mor']);
});

test('only the lines of words found or asked for are ever looked up', () => {
  const keys = start(puzzle).answers.map(({ key }) => key);
  const places = fc.subarray([...keys.keys()]);
  fc.assert(
    fc.property(places, places, (asked, found) => {
      const read = new Set<string>();
      const game = after(...asked.map((place) => clue(place)), ...found.map((place) => guess(keys[place])));
      notesOf(game, (spelling) => void read.add(spelling.replace('ô', 'o')));
      expect(read).toEqual(new Set([...asked, ...found].map((place) => keys[place])));
    }),
  );
});
