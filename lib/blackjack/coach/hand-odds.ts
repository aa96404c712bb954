// The exact values of standing, hitting and doubling, by a search over the cards that the hand may draw.
import { ACE, TEN } from '../../cards/card';
import { DEALER_STANDS_ON, TWENTY_ONE } from '../rules/rules';
import { CARD_VALUES, cardKey } from './dealer-draws';
import { type Counts, type DealerChances, dealerChances, standingValue } from './dealer-odds';

/** A hand with its aces counted as 1, which is cheaper to extend than a list of cards. */
export type Points = { hard: number; hasAce: boolean };

const withCard = ({ hard, hasAce }: Points, value: number): Points => ({
  hard: hard + value,
  hasAce: hasAce || value === ACE,
});

export const pointsOf = (values: readonly number[]): Points =>
  values.reduce(withCard, { hard: 0, hasAce: false });

const bestOf = ({ hard, hasAce }: Points): number => (hasAce && hard + TEN <= TWENTY_ONE ? hard + TEN : hard);

/** The search removes cards from `unseen` and restores them. `drawn` is the key of the cards currently removed. */
export type Search = {
  up: number;
  ruledOut: number | null;
  unseen: number[];
  size: number;
  drawn: number;
  dealerByDrawn: Map<number, DealerChances>;
  /**
   * Keyed by hard total and then by `drawn`, because a pair and its halves reach different totals with the same
   * cards.
   */
  bestByHard: Map<number, number>[];
};

export const newSearch = (up: number, unseen: Counts, ruledOut: number | null): Search => ({
  up,
  ruledOut,
  unseen: [...unseen],
  size: unseen.reduce((sum, count) => sum + count, 0),
  drawn: 0,
  dealerByDrawn: new Map(),
  bestByHard: Array.from({ length: TWENTY_ONE }, () => new Map()),
});

/** The last unseen card is the hole card. */
export const canDraw = ({ size }: Search): boolean => size > 1;

/** The next card is any but the hole card, so a value that the peek ruled out is a little likelier. */
export function drawChance({ unseen, size, ruledOut }: Search, value: number): number {
  const copies = unseen[value - 1] ?? 0;
  const possibleHoles = size - (ruledOut === null ? 0 : (unseen[ruledOut - 1] ?? 0));
  const isHole = value === ruledOut ? 0 : copies / possibleHoles;
  return (copies - isHole) / (size - 1);
}

function takeOut(search: Search, value: number, copies: 1 | -1): void {
  search.unseen[value - 1] = (search.unseen[value - 1] ?? 0) - copies;
  search.size -= copies;
  search.drawn += copies * cardKey(value);
}

export type Valuation = (search: Search, hand: Points) => number;

/** What a hand is worth once it has drawn `value`. */
export function afterDrawing(search: Search, hand: Points, value: number, valuation: Valuation): number {
  if (hand.hard + value > TWENTY_ONE) return -1;
  takeOut(search, value, 1);
  const worth = valuation(search, withCard(hand, value));
  takeOut(search, value, -1);
  return worth;
}

function afterAnyCard(search: Search, hand: Points, valuation: Valuation): number {
  if (!canDraw(search)) return standValue(search, hand);
  let mean = 0;
  for (const value of CARD_VALUES) {
    const chance = drawChance(search, value);
    if (chance > 0) mean += chance * afterDrawing(search, hand, value, valuation);
  }
  return mean;
}

export function standValue(search: Search, hand: Points): number {
  let dealer = search.dealerByDrawn.get(search.drawn);
  if (!dealer) {
    dealer = dealerChances(search.up, search.unseen, search.ruledOut);
    search.dealerByDrawn.set(search.drawn, dealer);
  }
  return standingValue(bestOf(hand), dealer);
}

export const hitValue: Valuation = (search, hand) => afterAnyCard(search, hand, hitOrStandValue);

export const doubleValue: Valuation = (search, hand) => 2 * afterAnyCard(search, hand, standValue);

/** The better of hitting and standing. 21 stands by itself. */
export function hitOrStandValue(search: Search, hand: Points): number {
  if (bestOf(hand) === TWENTY_ONE) return standValue(search, hand);
  const known = search.bestByHard[hand.hard];
  let best = known?.get(search.drawn);
  if (best === undefined) {
    best = hitValue(search, hand);
    // Under 17 only a dealer's bust wins, so a card that cannot bust the hand never hurts it.
    const drawsFreely = hand.hard + TEN <= TWENTY_ONE && bestOf(hand) < DEALER_STANDS_ON;
    if (!drawsFreely) best = Math.max(best, standValue(search, hand));
    known?.set(search.drawn, best);
  }
  return best;
}
