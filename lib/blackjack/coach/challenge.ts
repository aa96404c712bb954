// The daily challenge's questions depend only on the date. A change to this file changes today's questions for
// everyone.
import type { Day } from '../../calendar/day';
import { shuffled } from '../../cards/shuffle';
import { isWorthAsking, marginOf, type Question, questionAt, SPOTS } from './question';
import { HAND_KINDS } from './spot';

export const QUESTIONS = 10;

/**
 * The smallest margin of each level, which has two questions. The last is five times the largest error of a
 * split's value.
 */
export const LEVEL_MARGINS: readonly number[] = [0.25, 0.14, 0.08, 0.045, 0.025];

export const levelOf = (nth: number): number => Math.floor((nth * LEVEL_MARGINS.length) / QUESTIONS);

/** `nth` counts from 0. The kinds of hand alternate, and a cell has one margin a day, so no cell is asked twice. */
export function challengeQuestion(day: Day, nth: number): Question {
  const seed = `challenge:${day}`;
  const kind = shuffled(HAND_KINDS, seed)[nth % HAND_KINDS.length];
  const level = levelOf(nth);
  const candidates = SPOTS.filter((spot) => spot.kind === kind && isWorthAsking(spot));
  for (const spot of shuffled(candidates, `${seed}:${nth}`)) {
    const question = questionAt(spot, seed);
    const margin = marginOf(question);
    if (LEVEL_MARGINS.findIndex((least) => margin >= least) === level) return question;
  }
  throw new RangeError('a level of the challenge has no hand of this kind');
}
