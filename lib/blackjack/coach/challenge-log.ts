// A player's tries at the daily challenge.

import { addDays, type Day } from '../../calendar/day';
import { joinRuns, lengthOf, type Run, runsOf } from '../../games/streak';
import { HAND_MOVES, type HandMove } from '../rules/rules';
import { challengeQuestion, QUESTIONS } from './challenge';
import { type Answered, answer, isRight } from './question';

/** `answers` has a letter for each move, a capital if it was right. */
export type Try = { startedAt: number; answers: string };

/** `runs` are the days on which the challenge was finished. */
export type ChallengeLog = { tries: Record<Day, Try>; runs: Run[] };

export const NO_CHALLENGES: ChallengeLog = { tries: {}, runs: [] };

/** Tries are kept for as many days as a turma shows. */
export const TRIES_KEPT = 63;
export const RUNS_KEPT = 30;

const LETTERS: Record<HandMove, string> = { stand: 's', hit: 'h', double: 'd', split: 'p', surrender: 'r' };

export const marksOn = ({ tries }: ChallengeLog, day: Day): boolean[] =>
  [...(tries[day]?.answers ?? '')].map((letter) => letter === letter.toUpperCase());

/** Undefined until the day's try is finished. */
export function scoreOn(log: ChallengeLog, day: Day): number | undefined {
  const marks = marksOn(log, day);
  return marks.length === QUESTIONS ? marks.filter(Boolean).length : undefined;
}

/** The answers given so far, from the `from`th on. */
export const reviewOf = ({ tries }: ChallengeLog, day: Day, from = 0): Answered[] =>
  [...(tries[day]?.answers ?? '')].flatMap((letter, nth) => {
    const move = HAND_MOVES.find((one) => LETTERS[one] === letter.toLowerCase());
    return (nth >= from && move && answer(challengeQuestion(day, nth), move)) || [];
  });

/** Joins runs that touch, and keeps the latest and the longest. */
function joined(runs: Run[]): Run[] {
  const all = joinRuns(runs);
  const longest = all.toSorted((a, b) => lengthOf(b) - lengthOf(a))[0];
  return all.filter((run, at) => run === longest || at >= all.length - RUNS_KEPT);
}

function tidied(log: ChallengeLog): ChallengeLog {
  const finished = Object.keys(log.tries).filter((day) => scoreOn(log, day) !== undefined);
  const latest = Object.entries(log.tries)
    .sort(([a], [b]) => a.localeCompare(b))
    .slice(-TRIES_KEPT);
  return {
    tries: Object.fromEntries(latest),
    runs: joined([...log.runs, ...runsOf(finished)]),
  };
}

/** The day being played: today, or yesterday if its challenge was begun, so that midnight does not cut a try short. */
export const isOpen = ({ tries }: ChallengeLog, day: Day, today: Day): boolean =>
  day === today || (day === addDays(today, -1) && day in tries);

/** Answers the day's next question. Null if there is none, or the hand does not allow the move. */
export function answerNext(
  log: ChallengeLog,
  day: Day,
  move: HandMove,
  now: number,
): { log: ChallengeLog; given: Answered } | null {
  const { startedAt, answers } = log.tries[day] ?? { startedAt: now, answers: '' };
  const given = answers.length < QUESTIONS && answer(challengeQuestion(day, answers.length), move);
  if (!given) return null;
  const letter = isRight(given) ? LETTERS[move].toUpperCase() : LETTERS[move];
  return {
    log: tidied({ ...log, tries: { ...log.tries, [day]: { startedAt, answers: answers + letter } } }),
    given,
  };
}

/** In a merge the earlier try is kept. The later one only supplies answers to the questions that it had not reached. */
function oneTry(a: Try, b: Try): Try {
  const order = a.startedAt - b.startedAt || (a.answers > b.answers ? -1 : 1);
  const [first, second] = order < 0 ? [a, b] : [b, a];
  return { ...first, answers: first.answers + second.answers.slice(first.answers.length) };
}

export function mergeLogs(a: ChallengeLog, b: ChallengeLog): ChallengeLog {
  const tries = { ...a.tries };
  for (const [day, theirs] of Object.entries(b.tries)) tries[day] = oneTry(tries[day] ?? theirs, theirs);
  return tidied({ tries, runs: [...a.runs, ...b.runs] });
}
