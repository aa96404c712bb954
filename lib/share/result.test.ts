import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readResult, signResult } from './result';

const result = { day: 20812, rank: 5, score: 96, streak: 3, clues: 0 };
const layout = { letter: 's', bits: { day: 16, rank: 4, score: 12, streak: 13, clues: 8 } };
const token = signResult('secret', layout, result);

test('a link gives its result back, under its own secret only', () => {
  expect(readResult('secret', layout, token)).toEqual(result);
  expect(readResult('another', layout, token)).toBeNull();
  expect(readResult('secret', { ...layout, letter: 't' }, token)).toBeNull();
});

test('a number that is added to a layout is 0 in the links from before', () => {
  const longer = { ...layout, bits: { ...layout.bits, added: 4 } };
  expect(readResult('secret', longer, token)).toEqual({ ...result, added: 0 });
});

test.each([4096, -1, 1.5, Number.NaN])('a score of %d, which does not fit, makes no link', (score) => {
  expect(signResult('secret', layout, { ...result, score })).toBeNull();
});

const long = { letter: 't', bits: { points: 8 }, long: { tag: 'trinta', names: ['points'] } };

test.each([
  ['secret', layout, token, result],
  ['sécret', long, 'trinta-7-cf5bd4c24d6a22b6d71f', { points: 7 }],
])('no edit of a link opens (%#)', (secret, layout, token, result) => {
  expect(readResult(secret, layout, token)).toEqual(result);
  fc.assert(
    fc.property(fc.nat(token.length), fc.nat(2), fc.stringMatching(/^[\wé-]{0,2}$/), (at, cut, added) => {
      const edited = token.slice(0, at) + added + token.slice(at + cut);
      expect(readResult(secret, layout, edited)).toEqual(edited === token ? result : null);
    }),
    { numRuns: 1000 },
  );
});
