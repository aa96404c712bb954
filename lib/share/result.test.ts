import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readResult, signResult } from './result';

const result = {
  dayNumber: 20812,
  rank: 5,
  score: 96,
  found: 9,
  totalWords: 41,
  pangrams: 1,
  streak: 3,
  hinted: 0,
} as const;
const layout = { tag: 'soletra', names: Object.keys(result) };
const token = signResult('secret', layout, result);

test('a link gives its result back, under its own secret only', () => {
  expect(token).toMatch(/^soletra-20812-5-96-9-41-1-3-0-[\da-f]{20}$/);
  expect(readResult('secret', layout, token)).toEqual(result);
  expect(readResult('another', layout, token)).toBeNull();
  expect(readResult('secret', { ...layout, tag: 'trinta' }, token)).toBeNull();
});

test('no edit of a link opens', () => {
  fc.assert(
    fc.property(fc.nat(token.length), fc.nat(2), fc.stringMatching(/^[\da-f-]{0,2}$/), (at, cut, added) => {
      const edited = token.slice(0, at) + added + token.slice(at + cut);
      expect(readResult('secret', layout, edited)).toEqual(edited === token ? result : null);
    }),
    { numRuns: 1000 },
  );
});

test('a link that is already shared still opens', () => {
  expect(readResult('sécret', { tag: 'trinta', names: ['points'] }, 'trinta-7-cf5bd4c24d6a22b6d71f')).toEqual(
    { points: 7 },
  );
});
