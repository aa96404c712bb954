import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../calendar/day';
import { standInDay } from './packed-puzzles';

const day = (offset) => addDays('2026-12-01', offset);

test('a missing day repeats the nearest file a multiple of 52 weeks before', () => {
  const days = [0, 1, 364, 365, 400].map(day);
  expect(standInDay(day(728), days)).toBe(day(364));
  expect(standInDay(day(1 + 364 * 9), days)).toBe(day(365));
});

test('failing that, missing days take the earlier files in turn', () => {
  const days = [0, 1, 2].map(day);
  expect([3, 4, 5].map((offset) => standInDay(day(offset), days)).sort()).toEqual(days);
});

test('a day before the calendar gets its first puzzle', () => {
  expect(standInDay(day(-9), [day(0), day(1)])).toBe(day(0));
});

test('the stand-in is an earlier file, whatever files come later', () => {
  const offsets = fc.uniqueArray(fc.integer({ min: 1, max: 1500 }), { minLength: 1, size: 'medium' });
  fc.assert(
    fc.property(offsets, offsets, (back, ahead) => {
      const earlier = back.map((offset) => day(-offset)).sort();
      const standIn = standInDay(day(0), earlier);
      expect(earlier).toContain(standIn);
      expect(standInDay(day(0), [...earlier, ...ahead.map(day).sort()])).toBe(standIn);
    }),
  );
});
