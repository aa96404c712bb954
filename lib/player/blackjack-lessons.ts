// A player's answers in drills and in the daily challenge, each one write.
import { type Day, dayAt } from '../calendar/day';
import { blackjack } from '../games/blackjack/card-game';
import {
  answerNext,
  type ChallengeLog,
  isOpen,
  marksOn,
  NO_CHALLENGES,
} from '../games/blackjack/challenge-log';
import { answerDrill, NO_PRACTICE, type Practice, studied } from '../games/blackjack/drill';
import { EMPTY_NOTEBOOK } from '../games/blackjack/notebook';
import type { HandMove } from '../games/blackjack/rules';
import type { Spot } from '../games/blackjack/spot';
import type { Notebook } from '../games/blackjack/state';
import { type Fields, unlessCorrupt } from '../store/store';
import { CHALLENGES, PRACTICE } from './blackjack-fields';
import { phoneGameField } from './card-fields';
import { type Player, playAs } from './player';
import { echoesOfChallenge, TURMAS } from './turma-results';

const GAME = phoneGameField(blackjack);

export const STUDY_FIELDS = [PRACTICE.name, GAME.name];

/** Around one phone, the first seat is taken for its owner's. */
export const studiesIn = (fields: Fields): { practice: Practice; felt: Notebook } => ({
  practice: PRACTICE.in(fields) ?? NO_PRACTICE,
  felt: unlessCorrupt(() => GAME.in(fields))?.state.seats[0]?.notebook ?? EMPTY_NOTEBOOK,
});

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
