import type { BotLevel } from '../../cards/cast';
import type { Sight, TurnMove } from '../rules/round';
import { greedyMove } from './greedy';
import { strongAdvice } from './strong';

/** Early enough to keep rounds short and to be beaten, and late enough that most of its knocks succeed. */
const EASY_KNOCKS_FROM = 22;

export const botMove = (level: BotLevel, sight: Sight): TurnMove =>
  level === 'strong' ? strongAdvice(sight).move : greedyMove(sight, EASY_KNOCKS_FROM);
