import type { Words } from './guess';
import { type Answer, toAnswer } from './puzzle';
import { type RankProgress, rankProgress } from './ranks';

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
