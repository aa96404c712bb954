import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HAND_MOVES, totalOf } from '../rules/rules';
import { dealerChances } from './dealer-odds';
import cassino from './fixtures/cassino.json';
import classica from './fixtures/classica.json';
import { expectedValues, type Position } from './odds';

const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const valueNamed = (name) => (name === 'A' ? 1 : Number(name));
const countsOf = (cards) => VALUES.map((value) => cards.filter((card) => card === value).length);
const freshWithout = (cards) => countsOf(cards).map((count, at) => (at === 9 ? 64 : 16) - count);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

const position = (hand, up, rest = {}): Position => ({
  hand,
  up,
  unseen: freshWithout([...hand, up]),
  peeked: true,
  moves: HAND_MOVES,
  splitsLeft: 3,
  stakesLeft: 8,
  ...rest,
});

describe.each([
  { variant: 'classica', reference: classica, peeked: false },
  { variant: 'cassino', reference: cassino, peeked: true },
])('the $variant reference', ({ reference, peeked }) => {
  test.each(VALUES)('is matched against a dealer showing %i', (up) => {
    // A natural is paid before any decision, so it is not a position.
    const cases = reference.cases.filter((one) => valueNamed(one.up) === up && one.ev.stand !== 1.5);
    expect(cases.length).toBeGreaterThan(40);
    for (const { hand, ev, best } of cases) {
      const moves = Object.keys(ev);
      const values = expectedValues(position(hand.map(valueNamed), up, { peeked, moves }));
      expect(Object.keys(values)).toEqual(moves);
      for (const move of moves)
        expect(Math.abs(values[move] - ev[move]), `${move} ${hand}`).toBeLessThan(
          move === 'split' ? 0.006 : 1e-8,
        );
      expect(moves.toSorted((a, b) => values[b] - values[a])[0], `${hand}`).toBe(best);
    }
  });
});

test.each(Object.entries(classica.dealer))(
  'the dealer showing %s ends as in the reference',
  (name, endings) => {
    const up = valueNamed(name);
    dealerChances(up, freshWithout([up]), null).forEach((chance, at) => {
      expect(chance).toBeCloseTo(endings[17 + at], 9);
    });
  },
);

/** Every order of the cards, the first being the hole card. */
const ordersOf = (cards) =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((card, at) => ordersOf(cards.toSpliced(at, 1)).map((rest) => [card, ...rest]));

/** Plays out every order as a table would, choosing by the cards drawn alone. It shares no step with the search. */
function bruteForce(hand, up, cards, peeked) {
  const total = (values) => totalOf(values).total;
  const gain = (held, [hole, ...shoe]) => {
    if (total(held) > 21) return -1;
    const dealer = [up, hole];
    while (total(dealer) < 17 && shoe.length > 0) dealer.push(shoe.shift());
    return total(dealer) > 21 || total(dealer) < 17 ? 1 : Math.sign(total(held) - total(dealer));
  };
  const stand = (held, orders) => mean(orders.map((order) => gain(held, order)));
  const draw = (held, orders, then) =>
    VALUES.reduce((sum, value) => {
      const alike = orders.filter((order) => order[1] === value).map((order) => order.toSpliced(1, 1));
      return alike.length > 0 ? sum + (then([...held, value], alike) * alike.length) / orders.length : sum;
    }, 0);
  const best = (held, orders) =>
    total(held) >= 21 || orders[0].length === 1
      ? stand(held, orders)
      : Math.max(stand(held, orders), draw(held, orders, best));
  const orders = ordersOf(cards).filter(([hole]) => !peeked || total([up, hole]) !== 21);
  return { stand: stand(hand, orders), hit: draw(hand, orders, best), double: 2 * draw(hand, orders, stand) };
}

const anyValue = fc.oneof(fc.integer({ min: 1, max: 10 }), fc.constantFrom(1, 10));
const anyHand = fc.array(anyValue, { minLength: 2, maxLength: 3 }).filter((hand) => totalOf(hand).total < 21);

test('stand, hit and double equal a brute-force count on tiny shoes, with and without a peek', () => {
  const tinyShoe = fc
    .array(anyValue, { minLength: 6, maxLength: 6 })
    .filter((cards) => new Set(cards).size > 1 && cards.reduce((sum, card) => sum + card) >= 35);
  fc.assert(
    fc.property(anyHand, anyValue, tinyShoe, fc.boolean(), (hand, up, cards, peeked) => {
      const values = expectedValues(position(hand, up, { unseen: countsOf(cards), peeked }));
      for (const [move, value] of Object.entries(bruteForce(hand, up, cards, peeked)))
        expect(values[move], move).toBeCloseTo(value, 10);
    }),
    { numRuns: 200 },
  );
});

test('every value is finite and within the stakes, however lopsided the shoe', () => {
  const lopsided = fc
    .array(anyValue, { minLength: 1, maxLength: 4 })
    .chain((values) => fc.array(fc.constantFrom(...values), { minLength: 15, maxLength: 20 }));
  const limits = { stand: 1, hit: 1, double: 2, split: 8, surrender: 0.5 };
  fc.assert(
    fc.property(anyValue, anyValue, lopsided, fc.boolean(), (paired, up, cards, peeked) => {
      const values = expectedValues(position([paired, paired], up, { unseen: countsOf(cards), peeked }));
      for (const move of HAND_MOVES) expect(Math.abs(values[move])).toBeLessThan(limits[move] + 1e-9);
    }),
    { numRuns: 300 },
  );
});

describe('a split', () => {
  const split = (paired, up, rest) => expectedValues(position([paired, paired], up, rest)).split;

  test('is worth more with each stake left for doubling and splitting again', () => {
    const values = [1, 2, 3, 4].map((stakesLeft) =>
      split(8, 6, { stakesLeft, splitsLeft: Math.min(3, stakesLeft) }),
    );
    for (let at = 1; at < values.length; at++) expect(values[at]).toBeGreaterThan(values[at - 1]);
  });

  test.each([
    [1, 2],
    [2, 3],
    [3, 4],
  ])('with %i splits left makes %i hands from a shoe of eights', (splitsLeft, hands) => {
    // The dealer's 6, 8, 8 busts, so every hand wins.
    expect(split(8, 6, { unseen: countsOf(Array(15).fill(8)), splitsLeft })).toBeCloseTo(hands, 10);
  });

  test('gives aces one card each and no more', () => {
    // Each soft 12 loses to the dealer's 7, A, though hitting would reach 21.
    expect(split(1, 7, { unseen: countsOf(Array(15).fill(1)) })).toBeCloseTo(-2, 10);
  });
});

test('the position is left as it was', () => {
  const asked = position([2, 2], 10);
  expectedValues(asked);
  expect(asked).toEqual(position([2, 2], 10));
});
