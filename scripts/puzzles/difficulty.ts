import { type Day, weekday } from '@/lib/calendar/day';
import type { Candidate } from './candidates';

export type Target = { size: number; everydayShare: number };

const MONDAY: Target = { size: 24, everydayShare: 0.74 };
const SUNDAY: Target = { size: 54, everydayShare: 0.54 };

/** Candidates this near the target count as equal, so that the first year does not use up the best hives. */
const TOLERANCE: Target = { size: 3, everydayShare: 0.04 };

/** Even steps from a short, familiar Monday to a long, rarer Sunday. */
export function targetFor(day: Day): Target {
  const progress = ((weekday(day) + 6) % 7) / 6;
  const between = (key: keyof Target): number => MONDAY[key] + (SUNDAY[key] - MONDAY[key]) * progress;
  return { size: between('size'), everydayShare: between('everydayShare') };
}

/** How many tolerances a candidate is from a target. */
export function misfit(candidate: Candidate, target: Target): number {
  const distance = (key: keyof Target): number => Math.abs(candidate[key] - target[key]) / TOLERANCE[key];
  return Math.max(1, distance('size'), distance('everydayShare'));
}
