import { type Game, unfoundAnswers } from './game';
import { alphabetically } from './letters';

/** Counts of the words still unfound. */
export type Hints = {
  lengths: number[];
  /** A row for each first letter, with a count for each of `lengths`. */
  grid: { letter: string; counts: number[] }[];
  starts: { start: string; count: number }[];
  pangrams: number;
};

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
  };
}
