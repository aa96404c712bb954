import type { Sight, TurnMove } from '../rules/round';
import { greedyMove } from './greedy';

export type Advice = { move: TurnMove };

export const strongAdvice = (sight: Sight): Advice => ({ move: greedyMove(sight, 22) });
