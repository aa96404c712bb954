import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from '../rules/letters';
import { findWords, isPackable, packWords } from './word-graph';

const findSpellings = (packed, key) => findWords(packed, key).map(({ text }) => text);

// Few letters, so that words share beginnings and endings and differ only by accent.
const word = fc.string({ unit: fc.constantFrom(...'aáãcçoôs'), minLength: 1, maxLength: 5 });
const words = fc.uniqueArray(word, { maxLength: 200, size: 'max' });

test('finds exactly the packed words that fold to a key', () => {
  fc.assert(
    fc.property(words, words, (listed, others) => {
      const packed = packWords(listed);
      const keys = listed.map(fold);
      for (const key of [...keys, ...others]) {
        expect(findSpellings(packed, key)).toEqual(listed.filter((_, at) => keys[at] === key).sort());
      }
    }),
    { numRuns: 40 },
  );
});

test('order and repeats do not change the text', () => {
  fc.assert(
    fc.property(words, (listed) => packWords([...listed, ...listed].reverse()) === packWords(listed)),
  );
});

test('folds every letter it packs as the game does', () => {
  const letters = Array.from({ length: 0x250 }, (_, code) => String.fromCharCode(code)).filter(isPackable);
  const packed = packWords(letters);
  for (const letter of letters) expect(findSpellings(packed, fold(letter))).toContain(letter);
});

test('stores a shared ending once', () => {
  expect(packWords(['mar', 'lar'])).toBe('\nR\na\nl0003m\n');
});

test('an empty graph holds nothing', () => {
  expect(findSpellings(packWords([]), 'a')).toEqual([]);
});

test.each(['', 'Rio', 'guarda-sol', 'a\nb'])('refuses to pack %j', (text) => {
  expect(() => packWords([text])).toThrow('not a lower-case word');
});
