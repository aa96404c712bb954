import type { BotLevel } from '../../cards/cast';
import type { Sight, TurnMove } from '../rules/round';
import { THIRTY_ONE } from '../rules/rules';
import { openingOf, totalWith } from './draws';
import { greedyMove } from './greedy';
import { strongAdvice } from './strong';

/** This ends a round after about three turns each, which is short but leaves a newcomer something to decide. */
const EASY_KNOCKS_FROM = 22;

/**
 * Greedy play is hard to beat at any knocking total, so the easy bot also overlooks the top discard on about half
 * of its turns. The pile's count picks those turns, because bots use no randomness. It never overlooks a 31.
 */
function easyMove(sight: Sight): TurnMove {
  const move = greedyMove(sight, EASY_KNOCKS_FROM);
  if (move.type !== 'take' || sight.pileLeft % 2 === 0) return move;
  return totalWith(openingOf(sight.cards), sight.discards.at(-1) ?? 0) === THIRTY_ONE
    ? move
    : { type: 'draw' };
}

export const botMove = (level: BotLevel, sight: Sight): TurnMove =>
  level === 'strong' ? strongAdvice(sight).move : easyMove(sight);
