import { expect, test } from 'vitest';
import { botSwap } from './bot';

test.each([
  ['strong', [10, 1, 1], 2, 1],
  ['strong', [10, 8, 10], 2, null],
  ['strong', [10, 8, 10], 4, 1],
  ['easy', [10, 1, 1], 2, null],
  ['easy', [1, 1, 1], 2, null],
  ['easy', [10, 2, 10], 10, null],
  ['easy', [10, 9, 2], 2, 2],
  ['easy', [1, 5, 3], 4, 2],
])('the %s bot holding %j among %i players swaps place %s', (level, hand, players, place) => {
  expect(botSwap(level, hand, players)).toBe(place);
});
