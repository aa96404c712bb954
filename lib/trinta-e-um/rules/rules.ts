import { bestTotal, type Card, cardValue } from '../../cards/card';

export const DECKS = 2;
export const HAND_SIZE = 3;
export const TARGET = 31;
export const POINTS_FOR_A_WIN = 2;
/** The points that a match may be raced to. */
export const MATCH_TARGETS = [4, 6, 10, 20, 30] as const;
export const USUAL_MATCH_TARGET = 10;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 10;

export const totalOf = (values: readonly number[]): number => bestTotal(values, TARGET).total;

export const handTotal = (cards: readonly Card[]): number => totalOf(cards.map(cardValue));

/** Every hand with the highest total. */
export const winningHands = <Hand extends { cards: readonly Card[] }>(hands: Hand[]): Hand[] => {
  const totals = hands.map(({ cards }) => handTotal(cards));
  const best = Math.max(...totals);
  return hands.filter((_, order) => totals[order] === best);
};

/** The seats that would reach the target with one more win. */
export const contenders = <Seat extends { points: number }>(seats: Seat[], target: number | null): Seat[] =>
  target === null ? [] : seats.filter(({ points }) => points + POINTS_FOR_A_WIN >= target);

/** Each choice's share of wins, a k-way tie counting 1/k. `swaps` has an entry for each card in the hand. */
export type WinChances = { keep: number; swaps: number[] };

/** The index of the card to swap, or null to keep. Of equal cards, the first is swapped. */
export function bestChoice({ keep, swaps }: WinChances): number | null {
  const best = Math.max(...swaps);
  return best > keep ? swaps.indexOf(best) : null;
}
