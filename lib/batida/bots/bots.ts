import type { BotLevel } from '../../cards/cast';
import type { Sight, TurnMove } from '../rules/round';
import { greedyMove } from './greedy';
import { strongAdvice } from './strong';

const EASY_KNOCKS_FROM = 27;

export const botMove = (level: BotLevel, sight: Sight): TurnMove =>
  level === 'strong' ? strongAdvice(sight).move : greedyMove(sight, EASY_KNOCKS_FROM);
