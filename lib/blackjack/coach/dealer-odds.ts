import { ACE, TEN } from '../../cards/card';
import { DEALER_STANDS_ON, TWENTY_ONE } from '../rules/rules';
import { drawRowsFor } from './dealer-draws';

/** Cards counted by value, the aces first. */
export type Counts = readonly number[];

/** The chances of the dealer standing on 17, 18, 19, 20 and 21. What remains is the chance of a bust. */
export type DealerChances = readonly number[];

/** The hole card that would make a blackjack, which a peek therefore rules out. */
export function ruledOutByPeek(up: number): number | null {
  if (up === ACE) return TEN;
  return up === TEN ? ACE : null;
}

/** A reusable buffer with an entry for each row: in how many ways the shoe can deal that row in one given order. */
const ways = new Float64Array(2048);

/** `unseen` includes the hole card. A dealer who runs out of cards before 17 counts as bust. */
export function dealerChances(up: number, unseen: Counts, ruledOut: number | null): DealerChances {
  const { runs, parent, valueIndex, sameBefore, orders } = drawRowsFor(up);
  const size = unseen.reduce((sum, count) => sum + count, 0);
  const chances = [0, 0, 0, 0, 0];
  // In how many ways the shoe can deal any `dealt` cards.
  let allWays = size - (ruledOut === null ? 0 : (unseen[ruledOut - 1] ?? 0));
  let dealt = 1;
  let row = 1;
  ways[0] = 1;
  for (const { end, cardCount, standsOn } of runs) {
    if (cardCount > size) break;
    if (cardCount > dealt) allWays *= size - dealt++;
    let runWays = 0;
    for (; row < end; row++) {
      const copies = (unseen[valueIndex[row] ?? 0] ?? 0) - (sameBefore[row] ?? 0);
      const rowWays = (ways[parent[row] ?? 0] ?? 0) * copies;
      ways[row] = rowWays;
      runWays += rowWays * (orders[row] ?? 0);
    }
    const isBlackjack = cardCount === 1 && standsOn === TWENTY_ONE;
    if (standsOn === 0 || (isBlackjack && ruledOut !== null)) continue;
    const ending = standsOn - DEALER_STANDS_ON;
    chances[ending] = (chances[ending] ?? 0) + runWays / allWays;
  }
  return chances;
}

/** The expected gain of standing on a total of 21 or less. */
export function standingValue(total: number, dealer: DealerChances): number {
  // Starts from a certain win, then subtracts one bet for a tie and two for a loss.
  return dealer.reduce(
    (value, chance, at) => value - chance * (1 + Math.sign(DEALER_STANDS_ON + at - total)),
    1,
  );
}
