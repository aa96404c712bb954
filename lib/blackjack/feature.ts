import { z } from 'zod';
import { cardFeature, phoneGameField } from '../cards/feature';
import { soloGame } from '../cards/phone';
import type { DailyGame } from '../games/daily-game';
import type { SiteFeature } from '../games/feature';
import { playerField } from '../player/feature';
import { recordFormat } from '../store/record';
import { type Fields, unlessCorrupt } from '../store/store';
import { blackjack } from './card-game';
import { QUESTIONS } from './coach/challenge';
import { type ChallengeLog, mergeLogs, NO_CHALLENGES, scoreOn } from './coach/challenge-log';
import { carriedOver, mergePractice, NO_PRACTICE, type Practice } from './coach/drill';
import { EMPTY_NOTEBOOK } from './coach/notebook';
import { HAND_MOVES } from './rules/rules';
import type { Notebook } from './rules/state';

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

export const challengesIn = (fields: Fields): ChallengeLog => CHALLENGES.in(fields) ?? NO_CHALLENGES;

export type ChallengeScore = { right: number; asked: number };

/** The day's challenge has a result only once it is finished. */
export const dailyChallenge: DailyGame<ChallengeScore> = {
  id: blackjack.id,
  record: recordFormat({ kind: 'turma challenge', schema: z.object({ right: count, asked: count }) }),
  storedAs: ':challenge',
  fieldsOn: () => [CHALLENGES.name],
  resultOn(fields, day) {
    const right = scoreOn(challengesIn(fields), day);
    return right === undefined ? undefined : { right, asked: QUESTIONS };
  },
  score: ({ right }) => right,
  streak: { fields: () => [CHALLENGES.name], runs: (fields) => challengesIn(fields).runs },
};

const GAME = phoneGameField(blackjack);

/** The hands to drill are computed from two fields: the player's practice and their phone game. */
export const STUDY_FIELDS = [PRACTICE.name, GAME.name];

/** Only the solo game counts, because a group's mistakes are not the player's own. */
function feltIn(fields: Fields): Notebook {
  const saved = unlessCorrupt(() => GAME.in(fields));
  return (saved && soloGame(blackjack, saved)?.seats[0]?.notebook) ?? EMPTY_NOTEBOOK;
}

export const studiesIn = (fields: Fields): { practice: Practice; felt: Notebook } => ({
  practice: PRACTICE.in(fields) ?? NO_PRACTICE,
  felt: feltIn(fields),
});

/** When a merge drops one of two games, its missed hands stay owed, and its counts of misses are dropped with it. */
function mergedStudies(merged: Fields, kept: Fields, joining: Fields): Fields {
  if (!(GAME.name in kept && GAME.name in joining)) return {};
  const felt = feltIn(merged);
  const carried = (side: Fields): Practice =>
    carriedOver(PRACTICE.in(side) ?? NO_PRACTICE, feltIn(side), felt);
  const practice = unlessCorrupt(() => mergePractice(carried(kept), carried(joining)));
  return practice && Object.keys(practice.studies).length > 0 ? PRACTICE.set(practice) : {};
}

export const blackjackFeature: SiteFeature = {
  ...cardFeature(blackjack),
  fields: [GAME, PRACTICE, CHALLENGES],
  afterMerge: mergedStudies,
  daily: dailyChallenge,
};
