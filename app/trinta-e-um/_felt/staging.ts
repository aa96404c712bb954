import { cardText } from '@/lib/cards/card';
import type { HandView } from '@/lib/trinta-e-um/rules/view';

/**
 * The grid area of the seat that plays `after` turns after the seat at the bottom, going clockwise around the pile.
 * The ring has three columns, and a fourth row only when three cannot hold everyone.
 */
export function areaInRing(after: number, seats: number): string {
  const perSide = Math.floor((seats - 1) / 2);
  const lowest = Math.max(2, perSide);
  if (after === 0) return `${ringRows(seats)}/2`;
  if (after <= perSide) return `${lowest + 1 - after}/1`;
  return seats - after <= perSide ? `${lowest + 1 - (seats - after)}/3` : '1/2';
}

export const ringRows = (seats: number): number => (seats > 8 ? 4 : 3);

export const swapText = ({ cards, swap }: HandView): string =>
  swap ? `trocou ${cardText(swap.discard)} por ${cardText(cards[swap.index] ?? swap.discard)}` : 'manteve';
