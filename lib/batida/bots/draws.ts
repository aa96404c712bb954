// What one more card can do for a hand.
import { type Card, newDecks, rankIndex, suitIndex } from '../../cards/card';
import { HAND_SIZE, pointsOf, THREE_OF_A_KIND, worthOf } from '../rules/rules';

/** How good it is to hold a total. */
export type Scale = (total: number) => number;

const DECK = newDecks(1);
// Looked up rather than worked out, since they are read for every unseen card of every hand considered.
const POINTS = DECK.map(pointsOf);
const SUIT = DECK.map(suitIndex);
const RANK = DECK.map(rankIndex);

export function cardsOtherThan(groups: Card[][]): Card[] {
  const isSeen = DECK.map(() => false);
  for (const group of groups) for (const card of group) isSeen[card] = true;
  return DECK.filter((card) => !isSeen[card]);
}

/** The rank that two of the three cards share, or -1. */
export function pairIn(hand: readonly Card[]): number {
  const [a, b, c] = [RANK[hand[0] ?? 0] ?? 0, RANK[hand[1] ?? 0], RANK[hand[2] ?? 0] ?? 0];
  return a === b || a === c ? a : b === c ? c : -1;
}

/** What a hand of three offers to a fourth card. `bySuit` holds the points of each suit's best two cards. */
export type Opening = { total: number; bySuit: number[]; pair: number };

export function openingOf(hand: readonly Card[]): Opening {
  const bySuit = [0, 0, 0, 0];
  let lowest = Number.POSITIVE_INFINITY;
  let inFirstSuit = 0;
  const firstSuit = SUIT[hand[0] ?? 0] ?? 0;
  for (const card of hand) {
    const suit = SUIT[card] ?? 0;
    bySuit[suit] = (bySuit[suit] ?? 0) + (POINTS[card] ?? 0);
    lowest = Math.min(lowest, POINTS[card] ?? 0);
    if (suit === firstSuit) inFirstSuit++;
  }
  if (inFirstSuit === HAND_SIZE) bySuit[firstSuit] = (bySuit[firstSuit] ?? 0) - lowest;
  return { total: worthOf(hand).total, bySuit, pair: pairIn(hand) };
}

/** The best total after drawing `card`, which may be thrown straight back. */
export const totalWith = ({ total, bySuit, pair }: Opening, card: Card): number =>
  Math.max(
    total,
    RANK[card] === pair ? THREE_OF_A_KIND : (bySuit[SUIT[card] ?? 0] ?? 0) + (POINTS[card] ?? 0),
  );

/** The average total, on `scale`, after drawing unseen cards until one helps, at most `tries` times. */
export function averageDraw(opening: Opening, unseen: Card[], scale: Scale, tries = 1): number {
  const unchanged = scale(opening.total);
  let gain = 0;
  let helpful = 0;
  for (const card of unseen) {
    const total = totalWith(opening, card);
    if (total === opening.total) continue;
    gain += scale(total) - unchanged;
    helpful++;
  }
  if (helpful === 0) return unchanged;
  return unchanged + (1 - (1 - helpful / unseen.length) ** tries) * (gain / helpful);
}
