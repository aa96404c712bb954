import type { Game } from './game';
import type { Words } from './guess';
import { type Hints, hintsFor } from './hints';
import type { Answer } from './puzzle';
import { type Outline, pointsOf, type Score, scoreOf } from './score';

export type ListEntry = { status: 'found' | 'missed'; answer: Answer } | { status: 'hidden'; length: number };

export type View = Score & {
  list: ListEntry[];
  /** Null until the player asks for them. */
  hints: Hints | null;
};

export const outlineOf = ({ answers, progress }: Game): Outline => ({
  letters: progress.letters,
  totalPoints: pointsOf(answers),
  totalWords: answers.length,
});

export const wordsOf = ({ progress: { found, extras, ended } }: Game): Words => ({ found, extras, ended });

/** What the player may see. An unfound word is only a length until the game ends, and while answers are withheld. */
export function view(game: Game, isWithheld = false): View {
  const { answers, progress } = game;
  const score = scoreOf(outlineOf(game), progress);
  const foundKeys = new Set(score.found.map((answer) => answer.key));
  const list = answers.map((answer): ListEntry => {
    if (foundKeys.has(answer.key)) return { status: 'found', answer };
    return progress.ended && !isWithheld
      ? { status: 'missed', answer }
      : { status: 'hidden', length: answer.key.length };
  });
  return { ...score, list, hints: progress.hinted ? hintsFor(game) : null };
}
