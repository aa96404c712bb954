import { z } from 'zod';
import type { Day } from '../calendar/day';
import { QUESTIONS } from '../games/blackjack/challenge';
import { type ChallengeLog, mergeLogs, NO_CHALLENGES, scoreOn } from '../games/blackjack/challenge-log';
import { mergePractice, type Practice } from '../games/blackjack/drill';
import { HAND_MOVES } from '../games/blackjack/rules';
import type { ChallengeScore } from '../records/turma-week';
import { recordFormat } from '../store/record';
import { type Fields, unlessCorrupt } from '../store/store';
import { playerField } from './field';

const count = z.int().nonnegative();

export const PRACTICE = playerField('blackjack-practice', {
  record: recordFormat<Practice>({
    kind: 'Blackjack practice',
    schema: z.object({
      answered: count,
      run: count,
      studies: z.record(
        z.string(),
        z.object({ tries: count, right: count, owed: count, due: count, feltMisses: count }),
      ),
      last: z.object({ spot: z.string(), chosen: z.enum(HAND_MOVES), wasOwed: z.boolean() }).nullable(),
    }),
  }),
  merge: mergePractice,
});

export const CHALLENGES = playerField('blackjack-challenges', {
  record: recordFormat<ChallengeLog>({
    kind: 'Blackjack challenges',
    schema: z.object({
      tries: z.record(
        z.iso.date(),
        z.object({ startedAt: z.number(), answers: z.string().regex(/^[shdpr]{1,10}$/i) }),
      ),
      runs: z.array(z.tuple([z.int(), z.int()])),
    }),
  }),
  merge: mergeLogs,
});

/** The right answers of each finished challenge. */
export function challengeScoresOf(fields: Fields): (day: Day) => ChallengeScore | undefined {
  const log = unlessCorrupt(() => CHALLENGES.in(fields)) ?? NO_CHALLENGES;
  return (day) => {
    const right = scoreOn(log, day);
    return right === undefined ? undefined : { right, asked: QUESTIONS };
  };
}
