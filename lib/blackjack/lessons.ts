// A player's answers in drills and in the daily challenge, each one write.

import { type Day, dayAt } from '../calendar/day';
import { playDaily, playing } from '../games/play';
import type { Player } from '../player/player';
import { answerNext, isOpen, marksOn } from './coach/challenge-log';
import { answerDrill, studied } from './coach/drill';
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

/** `nth` is the number of answers when the form was rendered, so a double tap answers once. */
type Reply = { nth: number; move: HandMove };

export const playDrill = (player: Player, spot: Spot, { nth, move }: Reply): Promise<LessonRefusal | null> =>
  playing(dailyChallenge.id)<LessonRefusal | null>(player, STUDY_FIELDS, (fields) => {
    const { practice, felt } = studiesIn(fields);
    if (nth !== practice.answered) return { outcome: 'stale' };
    const after = answerDrill(practice, felt, spot, move);
    return after ? { outcome: null, changes: PRACTICE.set(after) } : { outcome: 'not-allowed' };
  });

/** Covers a player who loaded the first question before midnight and answers it after. */
const GRACE_MS = 10 * 60_000;

export const playChallenge = (
  player: Player,
  day: Day,
  { nth, move }: Reply,
): Promise<LessonRefusal | null> =>
  playDaily<ChallengeScore, LessonRefusal | null>(
    player,
    dailyChallenge,
    [...STUDY_FIELDS, CHALLENGES.name],
    (fields) => {
      const [before, now] = [challengesIn(fields), Date.now()];
      if (!isOpen(before, day, dayAt(now)) && day !== dayAt(now - GRACE_MS)) return { outcome: 'day-over' };
      if (nth !== marksOn(before, day).length) return { outcome: 'stale' };
      const after = answerNext(before, day, move, now);
      if (!after) return { outcome: 'not-allowed' };
      const { practice, felt } = studiesIn(fields);
      const result = dailyChallenge.resultOn(CHALLENGES.set(after.log), day);
      return {
        outcome: null,
        changes: { ...CHALLENGES.set(after.log), ...PRACTICE.set(studied(practice, felt, after.given)) },
        results: result && [{ day, before: undefined, after: result }],
      };
    },
  );
