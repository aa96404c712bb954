import type { BotLevel } from '../../cards/cast';
import type { Sight, TurnMove } from '../rules/round';
import { greedyMove } from './greedy';
import { strongAdvice } from './strong';

/** Early enough to keep rounds short and to be beaten, yet about three turns into a round. See README.md. */
const EASY_KNOCKS_FROM = 22;

export const botMove = (level: BotLevel, sight: Sight): TurnMove =>
  level === 'strong' ? strongAdvice(sight).move : greedyMove(sight, EASY_KNOCKS_FROM);
