import { accept, type Result, refuse } from '../result';

/** Every card form carries a count of decisions that never resets, so a double tap or an old tab changes nothing. */
export const countDecision = (made: number, onForm: number): Result<number, 'stale'> =>
  made === onForm ? accept(made + 1) : refuse('stale');
