import { expect, test } from 'vitest';
import { turningBeats } from './turning';

test('hands turn from worst to best, equals together, and ten take no longer than four beats', () => {
  expect(turningBeats([30, 12, 30, 25])).toEqual([3, 1, 3, 2]);
  expect(Math.max(...turningBeats(Array.from({ length: 10 }, (_, at) => 20 + at)))).toBeLessThan(4);
});
