import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACKED_EXTRAS } from '@/content/generated/extras';
import { addDays } from '../../calendar/day';
import { dailyPuzzle } from '../words/daily';
import { realWord, sealedRealWords } from '../words/extras';
import { keysWithin } from '../words/word-graph';
import { play, start } from './game';
import { judge } from './guess';
import { shapeFault } from './letters';
import { scoreOf } from './score';
import { sealedList, sealedLookup, sealPuzzle } from './sealed';
import { outlineOf, view, wordsOf } from './view';

const TEACHERS = [
  { letters: 'coranul', words: ['coração', 'coco', 'cocô', 'louça', 'louca', 'curral'] },
  { letters: 'açmoter', words: ['moça', 'terça', 'maçã', 'maça'] },
];
const PUZZLES = [
  ...TEACHERS,
  ...Array.from({ length: 12 }, (_, nth) => dailyPuzzle(addDays('2026-12-01', 23 * nth))),
];

test.each(PUZZLES)('phone and server agree on any guesses in $letters', (puzzle) => {
  const sealed = sealPuzzle(outlineOf(start(puzzle)), start(puzzle).answers);
  const lookup = sealedLookup(sealed, sealedRealWords(puzzle.letters));
  const listed = fc.constantFrom(...puzzle.words);
  const ofHive = fc.string({ unit: fc.constantFrom(...puzzle.letters), minLength: 3, maxLength: 5 });
  const typed = fc.oneof(
    listed,
    listed.map((word) => ` ${word.toUpperCase().normalize('NFD')}`),
    listed.map((word) => word.replace(/[cç]/g, (letter) => (letter === 'c' ? 'ç' : 'c'))),
    fc.tuple(listed, fc.constantFrom(...puzzle.letters)).map(([word, letter]) => word + letter),
    fc.tuple(listed, fc.constantFrom(...puzzle.letters)).map(([word, letter]) => word.slice(0, -1) + letter),
    ofHive,
    fc.string({ unit: 'grapheme' }),
  );
  const verdicts = new Set();
  fc.assert(
    fc.property(fc.array(typed, { minLength: 20, maxLength: 40 }), (guesses) => {
      let game = start(puzzle);
      for (const guess of guesses) {
        const phone = judge(lookup, wordsOf(game), guess);
        const server = play(game, { type: 'guess', typed: guess, today: '2026-12-25' }, realWord);
        if (server.ok) game = server.state;
        else expect(phone.verdict).toBe(server.refusal);
        expect(phone.words).toEqual(wordsOf(game));
        verdicts.add(phone.verdict);
      }
      const score = scoreOf(sealed, wordsOf(game));
      expect({ ...score, list: sealedList(sealed, score.found), hints: null }).toEqual(view(game));
    }),
    { numRuns: 15 },
  );
  expect([...verdicts]).toEqual(expect.arrayContaining(['found', 'repeated', 'short', 'unlisted']));
});

test.each(PUZZLES)('the sealed dictionary of $letters gives the server’s verdicts', ({ letters, words }) => {
  const game = start({ letters, words });
  const lookup = sealedLookup(sealPuzzle(outlineOf(game), game.answers), sealedRealWords(letters));
  const keys = keysWithin(PACKED_EXTRAS, letters).filter((key) => !shapeFault(letters, key));
  expect(keys.length).toBeGreaterThan(20);
  expect(keys.filter((key) => lookup.realWord(key)?.verdict !== realWord(key)?.verdict)).toEqual([]);
});

test('no two words of any day share a digest', () => {
  for (let nth = 0; nth < 1100; nth++) {
    const game = start(dailyPuzzle(addDays('2026-12-01', nth)));
    const marks = sealPuzzle(outlineOf(game), game.answers).words.map((word) => word.slice(0, 8));
    expect(new Set(marks).size).toBe(marks.length);
  }
});

test.each(PUZZLES)('nothing sealed for $letters reads as a word', (puzzle) => {
  const { words } = sealPuzzle(outlineOf(start(puzzle)), start(puzzle).answers);
  const bytes = [...words, ...sealedRealWords(puzzle.letters)].map((word) =>
    Buffer.from(word, 'hex').toString(),
  );
  expect(puzzle.words.filter((word) => bytes.some((text) => text.includes(word)))).toEqual([]);
});
