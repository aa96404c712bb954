// What a hand is worth, and who loses a life.
import { ACE, type Card, cardValue, rankIndex, SUITS, suitIndex } from '../../cards/card';
import type { SeatId } from '../../cards/seating';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 9;
export const HAND_SIZE = 3;
export const LIVES = 3;
export const THIRTY_ONE = 31;
export const THREE_OF_A_KIND = 30.5;
/** A round in which nobody knocks ends after each seat has had this many turns. */
export const MOST_TURNS = 20;

export const pointsOf = (card: Card): number => (cardValue(card) === ACE ? 11 : cardValue(card));

/** `suit` is null for three of a kind. */
export type Worth = { total: number; suit: number | null };

/** The worth of a hand of three cards. Plain loops, since the bots call it thousands of times in a request. */
export function worthOf(cards: readonly Card[]): Worth {
  const rank = rankIndex(cards[0] ?? 0);
  const totals = [0, 0, 0, 0];
  let isOneRank = true;
  for (const card of cards) {
    const suit = suitIndex(card);
    totals[suit] = (totals[suit] ?? 0) + pointsOf(card);
    if (rankIndex(card) !== rank) isOneRank = false;
  }
  if (isOneRank) return { total: THREE_OF_A_KIND, suit: null };
  let best = 0;
  for (let suit = 1; suit < SUITS.length; suit++) if ((totals[suit] ?? 0) > (totals[best] ?? 0)) best = suit;
  return { total: totals[best] ?? 0, suit: best };
}

/** A card that may be thrown from a hand of four, and the worth of the rest. */
export type Discard = Worth & { index: number };

/** The best first, and of equals the lowest card. `taken` came from the discards, so it cannot go back. */
export function discardsFrom(cards: readonly Card[], taken: Card | null): Discard[] {
  const discards: Discard[] = [];
  cards.forEach((card, index) => {
    if (card === taken) return;
    const { total, suit } = worthOf(cards.filter((other) => other !== card));
    discards.push({ index, total, suit });
  });
  return discards.sort(
    (a, b) => b.total - a.total || pointsOf(cards[a.index] ?? 0) - pointsOf(cards[b.index] ?? 0),
  );
}

/** The lives that each hand loses at a showdown. */
export function livesLost(hands: { seat: SeatId; cards: Card[] }[], knocker: SeatId | null): number[] {
  const totals = hands.map(({ cards }) => worthOf(cards).total);
  if (totals.includes(THIRTY_ONE)) return totals.map((total) => Number(total !== THIRTY_ONE));
  const lowest = Math.min(...totals);
  const isTie = totals.indexOf(lowest) !== totals.lastIndexOf(lowest);
  return hands.map(({ seat }, order) => {
    if (totals[order] !== lowest) return 0;
    if (seat !== knocker) return 1;
    return isTie ? 0 : 2;
  });
}
