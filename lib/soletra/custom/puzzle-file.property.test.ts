import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shapeFault, wordKey } from '../rules/letters';
import { formatPuzzleFile, readPuzzleFile } from './puzzle-file';
import { tidy } from './puzzle-lines';

const ACCENTED = { a: 'áã', e: 'ê', i: 'í', o: 'óô', u: 'ú' };

const puzzles = fc
  .shuffledSubarray([...'abcçdefghijklmnopqrstuvwxyz'], { minLength: 7, maxLength: 7 })
  .chain((hive) => {
    const unit = fc.constantFrom(...hive.flatMap((letter) => [letter, ...(ACCENTED[letter] ?? '')]));
    const word = fc.oneof(
      fc.string({ unit, minLength: 3, maxLength: 12 }).map((rest) => rest + hive[0]),
      fc.shuffledSubarray(hive, { minLength: 7 }).map((pangram) => pangram.join('')),
    );
    return fc.record({ letters: fc.constant(hive.join('')), words: fc.uniqueArray(word) });
  });

const habits = fc.record({
  title: fc.constantFrom(null, 'Soletra do 6º ano', 'Aula 3: revisão'),
  between: fc.constantFrom('', ' ', ', ', '\t'),
  dashes: fc.constantFrom('', '-', '------', '——'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r', ' \n\n'),
  capitals: fc.boolean(),
  form: fc.constantFrom('NFC', 'NFD'),
  encode: fc.constantFrom(
    (text) => text,
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text) => Buffer.from(text.normalize('NFC').replaceAll('—', '\x97'), 'latin1'),
  ),
});

test('a puzzle reads the same however it is typed and saved', () => {
  fc.assert(
    fc.property(puzzles, habits, (puzzle, { title, between, dashes, lineEnd, capitals, form, encode }) => {
      const body = [[...puzzle.letters].join(between), dashes, ...puzzle.words, '...', ...puzzle.words];
      const lines = [title ?? '', ...body.map((line) => (capitals ? line.toUpperCase() : line))];
      const saved = encode(lines.join(lineEnd).normalize(form));
      expect(readPuzzleFile(saved)).toEqual({ ok: true, puzzle, title });
    }),
    { numRuns: 500 },
  );
});

const listings = fc.record({
  title: fc.constantFrom(null, 'Soletra', 'Revisão', '👩‍🏫 Turma B'),
  hive: fc.constantFrom(
    (letters) => `Letras: ${letters}`,
    (letters) => `*${[...letters.toUpperCase()].join(' ')}*`,
    (letters) => `Letras: ${[...letters].join(', ')}\nPalavras:`,
  ),
  list: fc.constantFrom(
    (words) => words.map((word, index) => `${index + 1}. ${word}`),
    (words) => words.map((word) => `•\t${word}`),
    (words) => words.map((word) => `- *${word}*`),
    (words) => [words.join(', ')],
    (words) => [words.join(' ')],
    (words) => [words.join('/')],
  ),
  row: fc.constantFrom(
    (line) => line,
    (line) => `"${line}";;`,
    (line) => `,"${line}",""`,
  ),
});

test('a puzzle reads the same from a list, a chat or a spreadsheet', () => {
  fc.assert(
    fc.property(puzzles, listings, (puzzle, { title, hive, list, row }) => {
      const lines = [title ?? '', ...hive(puzzle.letters).split('\n'), ...list(puzzle.words)];
      expect(readPuzzleFile(lines.map(row).join('\n'))).toEqual({ ok: true, puzzle, title });
    }),
    { numRuns: 300 },
  );
});

test('what is written reads back the same, whatever its title and clues say', () => {
  const unit = fc.constantFrom(...'a ",;:*(-1', '👩‍🏫', 'Letras: ', 'Centro: a', 'Soletra', 'Palavras');
  const sayings = fc.string({ unit, minLength: 1, maxLength: 6 }).map(tidy).filter(Boolean);
  fc.assert(
    fc.property(puzzles, fc.option(sayings), fc.array(sayings), (puzzle, title, texts) => {
      const pairs = puzzle.words.slice(0, texts.length).map((word, index) => [word, texts[index]]);
      const clues = pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
      expect(readPuzzleFile(formatPuzzleFile(puzzle, title, clues))).toEqual({
        ok: true,
        puzzle,
        title,
        clues,
      });
    }),
    { numRuns: 500 },
  );
});

function expectPlayableOrRefused(input) {
  const reading = readPuzzleFile(input);
  if (!reading.ok) {
    expect(reading.faults).not.toEqual([]);
    return;
  }
  const { letters, words } = reading.puzzle;
  expect(letters).toMatch(/^[a-zç]{7}$/);
  expect(new Set(letters).size).toBe(7);
  expect(words.filter((word) => shapeFault(letters, wordKey(letters, word)))).toEqual([]);
  expect(readPuzzleFile(formatPuzzleFile(reading.puzzle)).puzzle).toEqual(reading.puzzle);
}

test('noise is refused or playable, never an exception', () => {
  const pieces = fc.constantFrom(
    'oeimqsu',
    'Soletra',
    'osso',
    '\n',
    '\n',
    '---',
    ' ',
    ',',
    '\u0327',
    'İ',
    '\ud800',
  );
  const noise = fc.oneof(fc.uint8Array(), fc.string({ unit: 'binary' }), fc.string({ unit: pieces }));
  fc.assert(fc.property(noise, expectPlayableOrRefused), { numRuns: 2000 });
});

test('a damaged file is refused or playable, never an exception', () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
  fc.assert(
    fc.property(puzzles, damage, (puzzle, edits) => {
      const bytes = Buffer.from(formatPuzzleFile(puzzle));
      for (const [position, byte] of edits) bytes[position % bytes.length] = byte;
      expectPlayableOrRefused(bytes);
    }),
    { numRuns: 1000 },
  );
});
