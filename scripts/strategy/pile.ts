// The pile as counts by value: suits and the order of a hand make no difference to its chances.

import { DECKS, HAND_SIZE } from '@/lib/trinta-e-um/rules/rules';
import { ACE, cardValue, newDecks, TEN } from '../../lib/cards/card';

export const VALUES: readonly number[] = Array.from({ length: TEN }, (_, at) => ACE + at);

function ascendingHands(size: number, lowest: number): number[][] {
  if (size === 0) return [[]];
  return VALUES.filter((value) => value >= lowest).flatMap((value) =>
    ascendingHands(size - 1, value).map((rest) => [value, ...rest]),
  );
}

/** The 220 kinds of hand, each in ascending order. */
export const HANDS: readonly (readonly number[])[] = ascendingHands(HAND_SIZE, ACE);

export type Pile = { size: number; countByValue: readonly number[] };

const ALL_VALUES = newDecks(DECKS).map(cardValue);

export const FULL_PILE: Pile = {
  size: ALL_VALUES.length,
  countByValue: [0, ...VALUES].map((value) => ALL_VALUES.filter((other) => other === value).length),
};

export function without(pile: Pile, values: readonly number[]): Pile {
  const countByValue = [...pile.countByValue];
  for (const value of values) countByValue[value] = (countByValue[value] ?? 0) - 1;
  return { size: pile.size - values.length, countByValue };
}

export const drawChance = (pile: Pile, value: number): number => (pile.countByValue[value] ?? 0) / pile.size;

/** The chance of being dealt an ascending hand, in any order. */
export function dealChance(pile: Pile, hand: readonly number[]): number {
  let chance = 1;
  for (const [dealt, value] of hand.entries()) {
    const alike = dealt - hand.indexOf(value);
    chance *= (((pile.countByValue[value] ?? 0) - alike) / (alike + 1)) * ((dealt + 1) / (pile.size - dealt));
  }
  return chance;
}
