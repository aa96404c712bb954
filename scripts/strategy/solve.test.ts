import { expect, test } from 'vitest';
import { bestSwap } from '@/lib/trinta-e-um/bots/strategy';
import committed from '@/lib/trinta-e-um/bots/strategy-table.json';
import { bestChoice } from '@/lib/trinta-e-um/rules/rules';
import { dealChance, FULL_PILE, HANDS, without } from './pile';
import { solve, winShare } from './solve';
import { tableOf } from './table';

test('the chances of the 220 hands add up to one, whichever cards are out', () => {
  expect(HANDS).toHaveLength(220);
  for (const pile of [FULL_PILE, without(FULL_PILE, [1, 1, 1, 10])])
    expect(HANDS.reduce((sum, hand) => sum + dealChance(pile, hand), 0)).toBeCloseTo(1, 12);
});

test('a tie is shared among those in it', () => {
  expect(winShare(1, [0, 1], 4)).toBe(1 / 4);
  expect(winShare(1, [0.5, 0.5], 3)).toBeCloseTo(1 / 4 + 1 / 2 / 2 + 1 / 4 / 3, 12);
});

test('solving again gives the committed table, whose rounding changes no move', () => {
  const solutions = [2, 3, 4, 5, 6, 7, 8, 9, 10].map((players) => {
    const solution = solve(players);
    for (const { hand, chances } of solution.hands) expect(bestSwap(hand, players)).toBe(bestChoice(chances));
    return solution;
  });
  expect(tableOf(solutions)).toEqual(committed);
});
