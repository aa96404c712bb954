import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addDays } from '@/lib/calendar/day';
import { letterSet } from '@/lib/soletra/words/packed-bank';
import { puzzlePath, readPuzzleFolder } from '@/scripts/content/puzzle-folder';
import { tempContent } from '@/scripts/content/temp-content';
import { hiveOf } from './candidates';
import { canBeNeighbours, REUSE_WINDOW_DAYS } from './schedule';
import { updateCalendar } from './update';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
/** 52 made-up letter sets, each with 21 pangrams, so that any of its letters can be the centre. */
const SETS = [1, 3].flatMap((step) =>
  [...ALPHABET].map((_, start) =>
    [0, 1, 2, 3, 4, 5, 6].map((n) => ALPHABET[(start + n * step) % 26]).join(''),
  ),
);
const WORDS = SETS.flatMap((set) =>
  [...set].flatMap((letter) => [1, 2, 3].map((n) => set + letter.repeat(n))),
);

const HORIZON = { today: '2026-12-05', until: '2026-12-25' };
const LAST_FROZEN = '2026-12-12';
const FIRST_OPEN = '2026-12-13';
const NOTHING = { added: [], refreshed: [], replaced: [] };

function calendar(until = HORIZON.until) {
  const dir = tempContent({ 'words/everyday.txt': WORDS.join('\n') });
  updateCalendar(dir, { ...HORIZON, until });
  return dir;
}

const puzzleOn = (dir, day) => readPuzzleFolder(dir).get(day);
const addWord = (dir, list, word) => appendFileSync(join(dir, 'words', `${list}.txt`), `${word}\n`);

function expectDistinctNeighbours(dir) {
  const hives = [...readPuzzleFolder(dir).values()].map(({ letters }) => hiveOf(letters));
  expect(hives.slice(1).filter((hive, index) => !canBeNeighbours(hive, hives[index]))).toEqual([]);
}

test('the same bank makes the same calendar, in one run or two, and another run changes nothing', () => {
  const [whole, extended] = [calendar(), calendar('2026-12-20')];
  expect(updateCalendar(extended, HORIZON).added).toHaveLength(5);
  expect(readPuzzleFolder(extended)).toEqual(readPuzzleFolder(whole));
  expect(readPuzzleFolder(whole).size).toBe(25);
  expect(updateCalendar(whole, HORIZON)).toEqual(NOTHING);
});

test('a corrected word reaches the open days alone, and they keep their letters', () => {
  const dir = calendar();
  const before = readPuzzleFolder(dir);
  for (const day of ['2026-12-01', HORIZON.today, LAST_FROZEN, FIRST_OPEN])
    addWord(dir, 'known', before.get(day).letters.repeat(2));
  expect(updateCalendar(dir, HORIZON)).toEqual({ ...NOTHING, refreshed: [FIRST_OPEN] });
  const { letters, words } = before.get(FIRST_OPEN);
  before.set(FIRST_OPEN, { letters, words: [...words, letters.repeat(2)].sort() });
  expect(readPuzzleFolder(dir)).toEqual(before);
});

test.each(['sensitive', 'offensive'])(
  'a day whose letters spell a new %s word gets other letters',
  (list) => {
    const dir = calendar();
    const { letters } = puzzleOn(dir, '2026-12-20');
    addWord(dir, list, letters);
    expect(updateCalendar(dir, HORIZON)).toEqual({ ...NOTHING, replaced: ['2026-12-20'] });
    expect(letterSet(puzzleOn(dir, '2026-12-20').letters)).not.toBe(letterSet(letters));
    expectDistinctNeighbours(dir);
  },
);

test('a sensitive word leaves settled days too, and a rare one only the open days', () => {
  const dir = calendar();
  const before = readPuzzleFolder(dir);
  const [barred, rare] = before.get('2026-12-02').words;
  addWord(dir, 'sensitive', barred);
  addWord(dir, 'rare', rare);
  addWord(dir, 'rare', before.get(FIRST_OPEN).words[0]);
  const { refreshed } = updateCalendar(dir, HORIZON);
  expect(refreshed.toSorted()).toEqual(['2026-12-02', FIRST_OPEN]);
  for (const day of refreshed)
    expect(puzzleOn(dir, day)).toEqual({ ...before.get(day), words: before.get(day).words.slice(1) });
  expect(updateCalendar(dir, HORIZON)).toEqual(NOTHING);
});

test('a file that the owner edited or added is left alone, run after run', () => {
  const dir = calendar();
  const { letters } = puzzleOn(dir, '2026-12-20');
  const own = { '2026-12-20': `${letters}\n---\n${letters}\n`, '2026-12-28': 'ndesaxr\n---\nnada\n' };
  for (const [day, text] of Object.entries(own)) writeFileSync(puzzlePath(dir, day), text);
  addWord(dir, 'known', letters.repeat(2));
  for (const until of ['2026-12-29', '2026-12-31']) updateCalendar(dir, { ...HORIZON, until });
  for (const [day, text] of Object.entries(own))
    expect(readFileSync(puzzlePath(dir, day), 'utf8')).toBe(text);
  expectDistinctNeighbours(dir);
});

test('an open day gives way to an owner who takes its letters', () => {
  const dir = calendar();
  const { letters } = puzzleOn(dir, '2026-12-20');
  writeFileSync(puzzlePath(dir, '2027-03-01'), `${letters}\n---\n${letters}\n`);
  expect(updateCalendar(dir, HORIZON)).toEqual({ ...NOTHING, replaced: ['2026-12-20'] });
});

test('a checkout with Windows line ends is still the generator’s', () => {
  const dir = calendar();
  const path = puzzlePath(dir, FIRST_OPEN);
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll('\n', '\r\n'));
  expect(updateCalendar(dir, HORIZON)).toEqual(NOTHING);
  addWord(dir, 'known', puzzleOn(dir, FIRST_OPEN).letters.repeat(2));
  expect(updateCalendar(dir, HORIZON).refreshed).toEqual([FIRST_OPEN]);
});

test('a deleted file comes back unless its day is frozen', () => {
  const dir = calendar();
  for (const day of [LAST_FROZEN, FIRST_OPEN]) rmSync(puzzlePath(dir, day));
  expect(updateCalendar(dir, HORIZON)).toEqual({ ...NOTHING, added: [FIRST_OPEN] });
});

test('once the letter sets run out, the oldest return with a new centre', () => {
  const dir = calendar(addDays('2026-12-01', 3 * SETS.length));
  const hives = [...readPuzzleFolder(dir).values()].map(({ letters }) => hiveOf(letters));
  const firstRepeat = hives.findIndex(
    ({ set }, index) => hives.findIndex((hive) => hive.set === set) < index,
  );
  // The last few sets may have to wait for a neighbour that they fit.
  expect(firstRepeat).toBeGreaterThan(SETS.length - 4);
  for (const [index, { set, centre }] of hives.entries()) {
    const previous = hives.slice(0, index).findLastIndex((hive) => hive.set === set);
    if (previous < 0) continue;
    expect(centre).not.toBe(hives[previous].centre);
    expect(index - previous).toBeGreaterThan(SETS.length - REUSE_WINDOW_DAYS - 6);
  }
  expectDistinctNeighbours(dir);
  expect(updateCalendar(dir, HORIZON)).toEqual(NOTHING);
});

test('a bank too small for the calendar writes nothing', () => {
  const dir = tempContent({ 'words/everyday.txt': WORDS.slice(0, 21).join('\n') });
  expect(() => updateCalendar(dir, HORIZON)).toThrow('2026-12-02: the word bank has no puzzle');
  expect(readdirSync(join(dir, 'soletra'))).toEqual([]);
});

test('an unreadable manifest is reported, not replaced', () => {
  const dir = tempContent({ 'soletra-manifest.json': '<<<<<<<' });
  expect(() => updateCalendar(dir, HORIZON)).toThrow('soletra-manifest.json: cannot be read');
});
