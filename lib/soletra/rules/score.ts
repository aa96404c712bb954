import type { Words } from './guess';
import { type Answer, toAnswer } from './puzzle';

/** What anyone may know of a puzzle's list. */
export type Outline = { letters: string; totalPoints: number; totalWords: number };

export type Score = Outline &
  RankProgress & { score: number; found: Answer[]; extras: string[]; ended: boolean };

export const pointsOf = (answers: Answer[]): number =>
  answers.reduce((sum, answer) => sum + answer.points, 0);

export function scoreOf(
  { letters, totalPoints, totalWords }: Outline,
  { extras, ended, ...words }: Words,
): Score {
  const found = words.found.map((text) => toAnswer(letters, text));
  const score = pointsOf(found);
  return {
    letters,
    totalPoints,
    totalWords,
    score,
    found,
    extras,
    ended,
    ...rankProgress(score, totalPoints),
  };
}

/** The share of the day's points, in percent, at which each rank begins. Everyday words give about 65%. */
const RANK_THRESHOLDS = [0, 3, 8, 15, 25, 35, 47, 60];

export const TOP_RANK = RANK_THRESHOLDS.length - 1;
/** One step above the ladder: every word found. */
export const PERFECT_RANK = TOP_RANK + 1;

export type RankProgress = { rank: number; pointsToNext: number | null; shareOfNextRank: number };

export const rankPoints = (totalPoints: number): number[] =>
  RANK_THRESHOLDS.map((percent) => Math.ceil((percent * totalPoints) / 100));

export function rankProgress(score: number, totalPoints: number): RankProgress {
  if (score >= totalPoints) return { rank: PERFECT_RANK, pointsToNext: null, shareOfNextRank: 0 };
  const steps = [...rankPoints(totalPoints), totalPoints];
  const rank = steps.filter((points) => points <= score).length - 1;
  const [from = 0, to = totalPoints] = steps.slice(rank);
  return { rank, pointsToNext: to - score, shareOfNextRank: (score - from) / (to - from) };
}
