import { type Game, nextClueWord, unfoundAnswers } from './game';
import { alphabetically } from './letters';

/** `place` is the word's, in the list. */
export type Clue = { place: number; start: string; length: number };

/** Counts of the words still unfound. */
export type Hints = {
  lengths: number[];
  /** A row for each first letter, with a count for each of `lengths`. */
  grid: { letter: string; counts: number[] }[];
  starts: { start: string; count: number }[];
  pangrams: number;
  clues: Clue[];
  /** How many clues were ever asked for, so that a double tap asks once. */
  cluesTaken: number;
  hasMoreClues: boolean;
};

/** Half the word, rounded up, and always more than the two-letter starts give away. */
const clueFor = ({ answers }: Game, key: string): Clue => ({
  place: answers.findIndex((answer) => answer.key === key),
  start: key.slice(0, Math.max(3, Math.ceil(key.length / 2))),
  length: key.length,
});

export function hintsFor(game: Game): Hints {
  const unfound = unfoundAnswers(game);
  const keys = unfound.map(({ key }) => key);
  const lengths = [...new Set(keys.map((key) => key.length))];
  const beginnings = (size: number): string[] =>
    [...new Set(keys.map((key) => key.slice(0, size)))].sort(alphabetically);
  const startingWith = (start: string): string[] => keys.filter((key) => key.startsWith(start));
  return {
    lengths,
    grid: beginnings(1).map((letter) => ({
      letter,
      counts: lengths.map((length) => startingWith(letter).filter((key) => key.length === length).length),
    })),
    starts: beginnings(2).map((start) => ({ start, count: startingWith(start).length })),
    pangrams: unfound.filter(({ pangram }) => pangram).length,
    clues: game.progress.clues.filter((key) => keys.includes(key)).map((key) => clueFor(game, key)),
    cluesTaken: game.progress.clues.length,
    hasMoreClues: nextClueWord(game) !== undefined,
  };
}
