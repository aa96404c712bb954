// Writes solutions in the form that lib/trinta-e-um/bots/strategy.ts reads.
import type { Solution } from './solve';

/** Significant digits, not decimals: a hopeless hand at a full table still has a best move. */
const DIGITS = 6;

const chanceText = (chance: number): string => {
  const rounded = Number(chance.toPrecision(DIGITS));
  return rounded > 0 && rounded < 0.001 ? rounded.toExponential() : String(rounded).replace(/^0\./, '.');
};

/** `solutions` goes by number of players, fewest first. */
export function tableOf(solutions: readonly Solution[]): Record<string, string> {
  const table: Record<string, string> = {};
  for (const { hand, chances } of solutions.flatMap(({ hands }) => hands)) {
    const distinctSwaps = chances.swaps.filter((_, index) => hand[index] !== hand[index - 1]);
    const cell = [chances.keep, ...distinctSwaps].map(chanceText).join(' ');
    const key = hand.join();
    table[key] = key in table ? `${table[key]}|${cell}` : cell;
  }
  return table;
}
