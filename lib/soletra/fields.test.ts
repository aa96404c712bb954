import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FEATURES } from '@/lib/features';
import { addDays } from '../calendar/day';
import { mergedFields } from '../player/merge-steps';
import { CUSTOM_PUZZLES, progressField } from './fields';
import { mergeYears, packDay, unpackYear } from './rules/history';

test('a field that both players have and this build does not know stops the merge', () => {
  expect(() => mergedFields(FEATURES, { later: 'a' }, { later: 'b' })).toThrow(
    expect.objectContaining({ fault: 'newer' }),
  );
  expect(mergedFields(FEATURES, {}, { later: 'b' })).toEqual({ later: 'b' });
});

test('a puzzle that falls off the merged list takes its progress along', () => {
  const ids = Array.from({ length: CUSTOM_PUZZLES.limit }, (_, at) => ({ id: `own-${at}` }));
  const { name } = progressField('other');
  const changes = mergedFields(FEATURES, CUSTOM_PUZZLES.set(ids), {
    ...CUSTOM_PUZZLES.set([{ id: 'other' }]),
    [name]: '…',
  });
  expect(changes).toEqual({ ...CUSTOM_PUZZLES.set(ids), [name]: null });
});

test('merged years keep the better of each day', () => {
  const summary = fc.record({
    rank: fc.nat(8),
    played: fc.boolean(),
    onItsDay: fc.boolean(),
    ended: fc.boolean(),
  });
  const year = fc
    .array(fc.tuple(fc.nat(9), summary))
    .map((days) => days.reduce((packed, [nth, day]) => packDay(packed, addDays('2026-01-01', nth), day), ''));
  fc.assert(
    fc.property(year, year, (a, b) => {
      const merged = mergeYears(a, b);
      expect(mergeYears(merged, b)).toBe(merged);
      for (const [day, { rank, played, onItsDay, ended }] of [a, b].flatMap((one) => unpackYear(2026, one))) {
        const after = new Map(unpackYear(2026, merged)).get(day);
        expect([
          after.rank >= rank,
          after.played >= played,
          after.onItsDay >= onItsDay,
          after.ended >= ended,
        ]).not.toContain(false);
      }
    }),
  );
});
