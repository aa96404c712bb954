import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readClues } from '@/scripts/content/clues-file';
import { CONTENT_DIR } from '@/scripts/content/files';
import { readPuzzleFolder } from '@/scripts/content/puzzle-folder';
import { readWordBank } from '@/scripts/content/word-bank';
import { isGenerated, readManifest } from '@/scripts/puzzles/manifest';
import { fold } from '../rules/letters';
import { clueOf } from './clues';
import { findClue, packClues } from './packed-clues';

const { required, rare } = readWordBank(CONTENT_DIR);
const manifest = readManifest(CONTENT_DIR);
const onGeneratedDays = [...readPuzzleFolder(CONTENT_DIR)].flatMap(([day, { words }]) =>
  isGenerated(CONTENT_DIR, manifest, day) ? words : [],
);
const words = [...new Set([...required, ...rare, ...onGeneratedDays])];

test('every word of the bank and of a generated day has a clue', () => {
  expect(onGeneratedDays.length).toBeGreaterThan(0);
  expect(words.filter((word) => !clueOf(word))).toEqual([]);
});

test('no clue contains its word, even without accents or inside another word', () => {
  const plain = (text) => fold(text).replaceAll('ç', 'c');
  expect(words.filter((word) => plain(clueOf(word) ?? '').includes(plain(word)))).toEqual([]);
});

test('every line of the file is found', () => {
  expect([...readClues(CONTENT_DIR)].filter(([word, clue]) => clueOf(word) !== clue)).toEqual([]);
});

test('spellings that share a key have a clue each', () => {
  expect(new Set([clueOf('coco'), clueOf('cocô'), undefined]).size).toBe(3);
});

test.each(['', '\n', '\t', 'abac', 'abacate\t', 'ABACATE', 'zzzz', 'constructor'])('%j has none', (text) => {
  expect(clueOf(text)).toBeUndefined();
});

test('halving finds what a map finds', () => {
  const word = fc.string({ unit: fc.constantFrom(...'aáç'), minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(fc.tuple(word, word)), word, (entries, sought) => {
      const clues = new Map(entries);
      expect(findClue(packClues(clues), sought)).toBe(clues.get(sought));
    }),
    { seed: 1 },
  );
});
