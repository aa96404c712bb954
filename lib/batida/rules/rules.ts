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

/** The worth of a hand of three cards. */
export function worthOf(cards: readonly Card[]): Worth {
  if (cards.every((card) => rankIndex(card) === rankIndex(cards[0] ?? 0)))
    return { total: THREE_OF_A_KIND, suit: null };
  const totals = SUITS.map((_, suit) =>
    cards.reduce((sum, card) => (suitIndex(card) === suit ? sum + pointsOf(card) : sum), 0),
  );
  const total = Math.max(...totals);
  return { total, suit: totals.indexOf(total) };
}

/** A card that may be thrown from a hand of four, and the worth of the rest. */
export type Discard = Worth & { index: number };

/** The best first, and of equals the lowest card. `taken` came from the discards, so it cannot go back. */
export const discardsFrom = (cards: readonly Card[], taken: Card | null): Discard[] =>
  cards
    .flatMap((card, index) =>
      card === taken ? [] : { index, ...worthOf(cards.filter((other) => other !== card)) },
    )
    .sort((a, b) => b.total - a.total || pointsOf(cards[a.index] ?? 0) - pointsOf(cards[b.index] ?? 0));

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
