import type { Sight, TurnMove } from '../rules/round';
import { discardsFrom, THIRTY_ONE } from '../rules/rules';
import { openingOf, totalWith } from './draws';

/**
 * Takes the top discard if it raises the total at all, and keeps the best three. It knocks from a fixed
 * total, unless the top discard would make 31.
 */
export function greedyMove({ cards, choices, taken, discards }: Sight, knocksFrom: number): TurnMove {
  if (choices.includes('discard'))
    return { type: 'discard', index: discardsFrom(cards, taken)[0]?.index ?? 0 };
  const opening = openingOf(cards);
  const withTop = totalWith(opening, discards.at(-1) ?? 0);
  if (choices.includes('knock') && opening.total >= knocksFrom && withTop !== THIRTY_ONE)
    return { type: 'knock' };
  if (withTop > opening.total) return { type: 'take' };
  return { type: choices.includes('draw') ? 'draw' : 'keep' };
}
