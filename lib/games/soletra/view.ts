import { foundAnswers, type Game } from './game';
import { type Hints, hintsFor } from './hints';
import type { Answer } from './puzzle';
import { type RankProgress, rankProgress } from './ranks';

export type ListEntry = { status: 'found' | 'missed'; answer: Answer } | { status: 'hidden'; length: number };

export type View = RankProgress & {
  letters: string;
  ended: boolean;
  score: number;
  totalPoints: number;
  totalWords: number;
  /** In the order found. */
  found: Answer[];
  extras: string[];
  list: ListEntry[];
  /** Null until the player asks for them. */
  hints: Hints | null;
};

const pointsOf = (answers: Answer[]): number => answers.reduce((sum, answer) => sum + answer.points, 0);

/** What the player may see. An unfound word is only a length until the game ends. */
export function view(game: Game): View {
  const { answers, progress } = game;
  const found = foundAnswers(game);
  const foundKeys = new Set(found.map((answer) => answer.key));
  const score = pointsOf(found);
  const totalPoints = pointsOf(answers);
  const list = answers.map((answer): ListEntry => {
    if (foundKeys.has(answer.key)) return { status: 'found', answer };
    return progress.ended ? { status: 'missed', answer } : { status: 'hidden', length: answer.key.length };
  });
  return {
    letters: progress.letters,
    ended: progress.ended,
    score,
    totalPoints,
    totalWords: answers.length,
    found,
    extras: progress.extras,
    list,
    hints: progress.hinted ? hintsFor(game) : null,
    ...rankProgress(score, totalPoints),
  };
}
