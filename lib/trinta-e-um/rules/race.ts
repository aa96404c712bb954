import { POINTS_FOR_A_WIN } from './rules';

/** Those whom one more win would take to the target. */
export const contenders = <Seat extends { points: number }>(seats: Seat[], target: number | null): Seat[] =>
  target === null ? [] : seats.filter(({ points }) => points + POINTS_FOR_A_WIN >= target);
