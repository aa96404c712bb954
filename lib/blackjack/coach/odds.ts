import { TEN } from '../../cards/card';
import type { HandMove } from '../rules/rules';
import { ruledOutByPeek } from './dealer-odds';
import { doubleValue, hitValue, newSearch, pointsOf, standValue } from './hand-odds';
import { splitValue } from './split-odds';

export type Position = {
  /** Card values from 1 (an ace) to 10, making 21 or less. A natural is valued as an ordinary 21. */
  hand: number[];
  up: number;
  /** Ten counts, the aces first. They include the hole card. */
  unseen: number[];
  /** The dealer is known to have no blackjack. */
  peeked: boolean;
  moves: readonly HandMove[];
  /** Further splits allowed by the limit on hands and by chips, this one included. */
  splitsLeft: number;
  /** How many more bets of this size the seat can pay. */
  stakesLeft: number;
};

const SURRENDER_VALUE = -0.5;

/** A peek that left no possible hole card cannot have happened, and would divide by zero. */
export function ruledOutIn({
  up,
  unseen,
  peeked,
}: Pick<Position, 'up' | 'unseen' | 'peeked'>): number | null {
  const ruledOut = peeked ? ruledOutByPeek(up) : null;
  return unseen.some((count, at) => count > 0 && at + 1 !== ruledOut) ? ruledOut : null;
}

/** The expected gain of each of the position's moves, per unit of the hand's bet, with best play after it. */
export function expectedValues(position: Position): Partial<Record<HandMove, number>> {
  const search = newSearch(position.up, position.unseen, ruledOutIn(position));
  const hand = pointsOf(position.hand);
  const valueOfMove: Record<HandMove, () => number> = {
    stand: () => standValue(search, hand),
    hit: () => hitValue(search, hand),
    double: () => doubleValue(search, hand),
    split: () => splitValue(search, position.hand[0] ?? TEN, position),
    surrender: () => SURRENDER_VALUE,
  };
  return Object.fromEntries(position.moves.map((move) => [move, valueOfMove[move]()]));
}
