// A player's answers in drills and in the daily challenge, each one write.

import { type Day, dayAt } from '../calendar/day';
import { playDaily, playing } from '../games/play';
import type { Player } from '../player/player';
import { answerNext, isOpen, marksOn } from './coach/challenge-log';
import { answerDrill, lastAnswer, type Practice, studiedInChallenge } from './coach/drill';
import { isRight } from './coach/question';
import type { Spot } from './coach/spot';
import {
  CHALLENGES,
  type ChallengeScore,
  challengesIn,
  dailyChallenge,
  PRACTICE,
  STUDY_FIELDS,
  studiesIn,
} from './feature';
import type { HandMove } from './rules/rules';

export type LessonRefusal = 'stale' | 'not-allowed' | 'day-over';

/**
 * Null for a right answer, and `missed` for a wrong one. A form that is sent again gets `missed` too if the answer
 * that counted was wrong, so that a double tap or a lost reply does not skip the correction.
 */
export type LessonOutcome = LessonRefusal | 'missed' | null;

/** `nth` is the number of answers when the form was rendered, so a double tap answers once. */
type Reply = { nth: number; move: HandMove };

function missedLast(practice: Practice): boolean {
  const last = lastAnswer(practice);
  return last !== null && !isRight(last);
}

export const playDrill = (player: Player, spot: Spot, { nth, move }: Reply): Promise<LessonOutcome> =>
  playing(dailyChallenge.id)<LessonOutcome>(player, STUDY_FIELDS, (fields) => {
    const { practice, felt } = studiesIn(fields);
    if (nth !== practice.answered)
      return { outcome: nth === practice.answered - 1 && missedLast(practice) ? 'missed' : 'stale' };
    const after = answerDrill(practice, felt, spot, move);
    if (!after) return { outcome: 'not-allowed' };
    return { outcome: missedLast(after) ? 'missed' : null, changes: PRACTICE.set(after) };
  });

/** Covers a player who loaded the first question before midnight and answers it after. */
const GRACE_MS = 10 * 60_000;

export const playChallenge = (player: Player, day: Day, { nth, move }: Reply): Promise<LessonOutcome> =>
  playDaily<ChallengeScore, LessonOutcome>(
    player,
    dailyChallenge,
    [...STUDY_FIELDS, CHALLENGES.name],
    (fields) => {
      const [before, now] = [challengesIn(fields), Date.now()];
      if (!isOpen(before, day, dayAt(now)) && day !== dayAt(now - GRACE_MS)) return { outcome: 'day-over' };
      const marks = marksOn(before, day);
      if (nth !== marks.length)
        return { outcome: nth === marks.length - 1 && !marks[nth] ? 'missed' : 'stale' };
      const after = answerNext(before, day, move, now);
      if (!after) return { outcome: 'not-allowed' };
      const { practice, felt } = studiesIn(fields);
      const result = dailyChallenge.resultOn(CHALLENGES.set(after.log), day);
      return {
        outcome: isRight(after.given) ? null : 'missed',
        changes: {
          ...CHALLENGES.set(after.log),
          ...PRACTICE.set(studiedInChallenge(practice, felt, after.given)),
        },
        results: result && [{ day, before: undefined, after: result }],
      };
    },
  );
