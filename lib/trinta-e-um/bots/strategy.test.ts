import { expect, test } from 'vitest';
import { cardValue, newDecks, readValues, valueText } from '../../cards/card';
import { DECKS, totalOf } from '../rules/rules';
import reference from './fixtures/reference.json';
import { bestSwap, botSwap, winChances } from './strategy';

const samples = reference.hands.map((sample) => ({ ...sample, values: readValues(sample.hand) }));

test("every deal together gives the reference's count for each total", () => {
  const pile = newDecks(DECKS).map(cardValue);
  const counts = {};
  for (let first = 0; first < pile.length; first++)
    for (let second = 0; second < first; second++)
      for (let third = 0; third < second; third++) {
        const total = totalOf([pile[first], pile[second], pile[third]]);
        counts[total] = (counts[total] ?? 0) + 1;
      }
  expect(counts).toEqual(reference.dealsByTotal);
  expect(Object.values(counts).reduce((sum, count) => sum + count)).toBe(182_104);
});

test.each([2, 4, 10])("the best move with %i players is the reference's", (players) => {
  for (const { hand, values, best } of samples) {
    const index = bestSwap(values, players);
    expect(index === null ? 'keep' : `swap ${valueText(values[index])}`, hand).toBe(best[players]);
  }
});

test("the chances with two players are the reference's to six decimals", () => {
  for (const { hand, values, winShareTwoPlayers } of samples) {
    const { keep, swaps } = winChances(values, 2);
    for (const [at, chance] of [keep, ...swaps].entries())
      expect(Math.abs(chance - winShareTwoPlayers[at]), hand).toBeLessThan(1e-6);
  }
});

test('chances follow the cards in the order given', () => {
  const { keep, swaps } = winChances([1, 5, 10], 4);
  expect(winChances([10, 1, 5], 4)).toEqual({ keep, swaps: [swaps[2], swaps[0], swaps[1]] });
});

test('for any hand and table, the best move alone has the highest chance', () => {
  for (let players = 2; players <= 10; players++)
    for (let digits = 0; digits < 1000; digits++) {
      const hand = [...String(digits).padStart(3, '0')].map((digit) => Number(digit) + 1);
      const { keep, swaps } = winChances(hand, players);
      const index = bestSwap(hand, players);
      const others = index === null ? swaps : [keep, ...swaps.filter((_, at) => hand[at] !== hand[index])];
      expect(index === null ? keep : swaps[index]).toBeGreaterThan(Math.max(...others));
    }
});

test.each([
  [[1, 2], 2],
  [[1, 2, 11], 2],
  [[1, 2, 3], 1],
  [[1, 2, 3], 11],
  [[1, 2, 3], 2.5],
])('%j with %s players has no chances', (hand, players) => {
  expect(() => winChances(hand, players)).toThrow(RangeError);
});

test.each([
  ['strong', [10, 1, 1], 2, 1],
  ['strong', [10, 8, 10], 2, null],
  ['strong', [10, 8, 10], 4, 1],
  ['easy', [10, 1, 1], 2, null],
  ['easy', [1, 1, 1], 2, null],
  ['easy', [10, 2, 10], 10, null],
  ['easy', [10, 9, 2], 2, 2],
  ['easy', [1, 5, 3], 4, 2],
])('the %s bot holding %j among %i players swaps index %s', (level, hand, players, index) => {
  expect(botSwap(level, hand, players)).toBe(index);
});
