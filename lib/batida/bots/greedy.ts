import type { Sight, TurnMove } from '../rules/round';
import { discardsFrom, worthOf } from '../rules/rules';

/** Takes the top discard if it raises the total at all, keeps the best three, and knocks from a fixed total. */
export function greedyMove({ cards, choices, taken, discards }: Sight, knocksFrom: number): TurnMove {
  if (choices.includes('discard'))
    return { type: 'discard', index: discardsFrom(cards, taken)[0]?.index ?? 0 };
  const { total } = worthOf(cards);
  if (choices.includes('knock') && total >= knocksFrom) return { type: 'knock' };
  const top = discards.slice(-1);
  const withTop = discardsFrom([...cards, ...top], top[0] ?? null)[0]?.total ?? 0;
  if (withTop > total) return { type: 'take' };
  return { type: choices.includes('draw') ? 'draw' : 'keep' };
}
