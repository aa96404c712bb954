// A player's answers in drills and in the daily challenge, each one write.
import { type Day, dayAt } from '../calendar/day';
import {
  answerNext,
  type ChallengeLog,
  isOpen,
  marksOn,
  NO_CHALLENGES,
} from '../games/blackjack/challenge-log';
import { answerDrill, studied } from '../games/blackjack/drill';
import type { HandMove } from '../games/blackjack/rules';
import type { Spot } from '../games/blackjack/spot';
import type { Fields } from '../store/store';
import { CHALLENGES, PRACTICE } from './blackjack-fields';
import { STUDY_FIELDS, studiesIn } from './blackjack-studies';
import { type Player, playAs } from './player';
import { echoesOfChallenge, TURMAS } from './turma-results';

export const challengesIn = (fields: Fields): ChallengeLog => CHALLENGES.in(fields) ?? NO_CHALLENGES;

export type LessonRefusal = 'stale' | 'not-allowed' | 'day-over';

/** `nth` is how many answers the form's page knew of. */
type Reply = { nth: number; move: HandMove };

export const playDrill = (player: Player, spot: Spot, { nth, move }: Reply): Promise<LessonRefusal | null> =>
  playAs<LessonRefusal | null>(player, 'blackjack', STUDY_FIELDS, (fields) => {
    const { practice, felt } = studiesIn(fields);
    if (nth !== practice.answered) return { outcome: 'stale' };
    const after = answerDrill(practice, felt, spot, move);
    return after ? { outcome: null, changes: PRACTICE.set(after) } : { outcome: 'not-allowed' };
  });

/** For someone who was reading the first question as the day turned. */
const GRACE_MS = 10 * 60_000;

export const playChallenge = (
  player: Player,
  day: Day,
  { nth, move }: Reply,
): Promise<LessonRefusal | null> =>
  playAs<LessonRefusal | null>(
    player,
    'blackjack',
    [...STUDY_FIELDS, CHALLENGES.name, TURMAS.name],
    (fields, { id }) => {
      const [before, now] = [challengesIn(fields), Date.now()];
      if (!isOpen(before, day, dayAt(now)) && day !== dayAt(now - GRACE_MS)) return { outcome: 'day-over' };
      if (nth !== marksOn(before, day).length) return { outcome: 'stale' };
      const after = answerNext(before, day, move, now);
      if (!after) return { outcome: 'not-allowed' };
      const { practice, felt } = studiesIn(fields);
      return {
        outcome: null,
        changes: { ...CHALLENGES.set(after.log), ...PRACTICE.set(studied(practice, felt, after.given)) },
        echoes: echoesOfChallenge(id, { ...fields, ...CHALLENGES.set(after.log) }, day),
      };
    },
  );
