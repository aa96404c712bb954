import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addDays } from '@/lib/calendar/day';
import { formatPuzzleFile } from '@/lib/soletra/custom/puzzle-file';
import { answersOf } from '@/lib/soletra/rules/puzzle';
import { letterSet, packBank, unpackWords } from '@/lib/soletra/words/packed-bank';
import { CONTENT_DIR } from '@/scripts/content/files';
import { puzzlePath, readPuzzleFolder } from '@/scripts/content/puzzle-folder';
import { readWordBank } from '@/scripts/content/word-bank';
import { findCandidates } from './candidates';
import { isGenerated, readManifest } from './manifest';
import { planCalendar } from './plan';
import { summariseWeek } from './summary';

/** The bank holds about 1,640 letter sets, so a calendar this long has no need to repeat one. */
const DAYS_WITHOUT_REPEATS = 1400;

const bank = readWordBank(CONTENT_DIR);
const manifest = readManifest(CONTENT_DIR);
const all = readPuzzleFolder(CONTENT_DIR);
// The owner's files answer to the reader alone.
const generated = new Map([...all].filter(([day]) => isGenerated(CONTENT_DIR, manifest, day)));

test('every day from 2026-12-01 to 2029-12-31 has a file', () => {
  for (let day = '2026-12-01'; day <= '2029-12-31'; day = addDays(day, 1))
    expect(all.has(day), day).toBe(true);
  expect(generated.size).toBeGreaterThan(0);
});

test('each is in the exact format, with 20 to 60 words and a pangram', () => {
  for (const [day, puzzle] of generated) {
    const text = readFileSync(puzzlePath(CONTENT_DIR, day), 'utf8');
    expect(text.replaceAll('\r\n', '\n'), day).toBe(formatPuzzleFile(puzzle));
    const answers = answersOf(puzzle);
    expect(answers.length, day).toBeGreaterThanOrEqual(20);
    expect(answers.length, day).toBeLessThanOrEqual(60);
    expect(
      answers.some(({ pangram }) => pangram),
      day,
    ).toBe(true);
  }
});

test('none asks for a sensitive or offensive word; after adding one, run `npm run puzzles`', () => {
  expect(
    [...generated.values()].flatMap(({ words }) => words.filter((word) => bank.barred.has(word))),
  ).toEqual([]);
});

test('no letter set repeats while there are new ones', () => {
  const sets = new Set([...generated.values()].map(({ letters }) => letterSet(letters)));
  expect(sets.size).toBeGreaterThanOrEqual(Math.min(generated.size, DAYS_WITHOUT_REPEATS));
});

test('neighbouring days share at most four letters and never the centre', () => {
  for (const [day, { letters }] of generated) {
    const next = generated.get(addDays(day, 1))?.letters ?? '';
    expect([...letters].filter((letter) => next.includes(letter)).length, day).toBeLessThanOrEqual(4);
    expect(next[0], day).not.toBe(letters[0]);
  }
});

test('Ç appears now and then', () => {
  const share =
    [...generated.values()].filter(({ letters }) => letters.includes('ç')).length / generated.size;
  expect(share).toBeGreaterThan(0.05);
  expect(share).toBeLessThan(0.2);
});

test('from Monday to Sunday, puzzles grow and their words get rarer', () => {
  const week = summariseWeek(generated, bank.everyday);
  for (const [index, harder] of week.slice(1).entries()) {
    expect(harder.mean).toBeGreaterThan(week[index].mean);
    expect(harder.everydayShare).toBeLessThan(week[index].everydayShare);
  }
});

// Past files keep the bank of their time, so the bank's rules are checked on the calendar as refreshed.
test('each has every required word, an everyday pangram and no barred one', () => {
  const existing = [...all].map(([day, { letters }]) => ({ day, letters, generated: generated.has(day) }));
  const plan = planCalendar(existing, findCandidates(bank), { today: '2026-11-23', until: '2029-12-31' });
  const packed = packBank(bank.required);
  const barredSets = new Set([...bank.barred].map(letterSet));
  expect(plan.size).toBe(generated.size);
  for (const [day, { letters, words }] of plan) {
    expect(words, day).toEqual(unpackWords(packed, letters));
    expect(
      words.some((word) => bank.everyday.has(word) && letterSet(word).length === 7),
      day,
    ).toBe(true);
    expect(barredSets.has(letterSet(letters)), day).toBe(false);
  }
});
