// Finds the strategy that is its own best response: nobody gains by leaving it while the others follow it.
import { bestChoice, TARGET, totalOf, type WinChances } from '@/lib/trinta-e-um/rules/rules';
import { dealChance, drawChance, FULL_PILE, HANDS, type Pile, VALUES, without } from './pile';

/** The place to swap, or null to keep, for each of `HANDS`. */
type Strategy = (number | null)[];

export type Solution = { hands: { hand: readonly number[]; chances: WinChances }[]; iterations: number };

const MAX_ITERATIONS = 50;

const totalAfter = (hand: readonly number[], index: number, drawn: number): number =>
  totalOf(hand.with(index, drawn));

/** Turns a strategy into the chance of each total that its player ends with, dealt from a given pile. */
function finalTotalsOf(strategy: Strategy): (pile: Pile) => number[] {
  const plans = HANDS.map((hand, at) => {
    const index = strategy[at] ?? null;
    // Keeping is treated as drawing a card that changes nothing.
    const ends = VALUES.map((drawn) => ({
      drawn,
      total: index === null ? totalOf(hand) : totalAfter(hand, index, drawn),
    }));
    return { hand, ends };
  });
  return (pile) => {
    const chances = new Array<number>(TARGET + 1).fill(0);
    for (const { hand, ends } of plans) {
      const dealt = dealChance(pile, hand);
      const rest = without(pile, hand);
      for (const { drawn, total } of ends)
        chances[total] = (chances[total] ?? 0) + dealt * drawChance(rest, drawn);
    }
    return chances;
  };
}

/** What a total wins against independent opponents, a k-way tie counting 1/k. */
export function winShare(total: number, opponentTotals: readonly number[], players: number): number {
  const below = opponentTotals.slice(0, total).reduce((sum, chance) => sum + chance, 0);
  const atMost = below + (opponentTotals[total] ?? 0);
  // Break ties by lot: our lot is equally likely to beat any number of the others' lots.
  let share = 0;
  for (let beaten = 0; beaten < players; beaten++)
    share += atMost ** beaten * below ** (players - 1 - beaten);
  return share / players;
}

function chancesAgainst(strategy: Strategy, players: number): Solution['hands'] {
  const finalTotals = finalTotalsOf(strategy);
  const known = new Map<string, number[]>();
  const opponentTotals = (seen: readonly number[]): number[] => {
    const key = seen.toSorted().join();
    const totals = known.get(key) ?? finalTotals(without(FULL_PILE, seen));
    known.set(key, totals);
    return totals;
  };
  return HANDS.map((hand) => {
    const pile = without(FULL_PILE, hand);
    const swapShare = (index: number): number =>
      VALUES.reduce((sum, drawn) => {
        const share = winShare(totalAfter(hand, index, drawn), opponentTotals([...hand, drawn]), players);
        return sum + drawChance(pile, drawn) * share;
      }, 0);
    const keep = winShare(totalOf(hand), opponentTotals(hand), players);
    return { hand, chances: { keep, swaps: hand.map((_, index) => swapShare(index)) } };
  });
}

export function solve(players: number): Solution {
  let strategy: Strategy = HANDS.map(() => null);
  for (let iterations = 1; iterations <= MAX_ITERATIONS; iterations++) {
    const hands = chancesAgainst(strategy, players);
    const response = hands.map(({ chances }) => bestChoice(chances));
    if (response.every((index, at) => index === strategy[at])) return { hands, iterations };
    strategy = response;
  }
  throw new Error(`The best responses for ${players} players do not settle.`);
}
