import type { Day } from '../../calendar/day';
import { type Game, type Progress, resume, start, withListedExtras } from '../rules/game';
import { isSameHive } from '../rules/letters';
import type { Puzzle } from '../rules/puzzle';
import { bankWords } from './bank';
import { dailyPuzzle } from './daily';

/** A puzzle that a player made. `author` is their id, and `clues` are their own, by spelling. */
export type CustomSource = {
  id: string;
  puzzle: Puzzle;
  day: null;
  title: string;
  clues: ReadonlyMap<string, string>;
  author: string | null;
  goal: number | null;
  lastDay: Day | null;
};

/** A puzzle with its identity: a date, or a custom puzzle's id and title. */
export type Source = { id: string; puzzle: Puzzle; day: Day } | CustomSource;

let latest: Source | undefined;

/** Nearly every request is for the same day, so the last one is kept, and with it its worked-out answers. */
export function dailySource(day: Day): Source {
  if (latest?.day !== day) latest = { id: day, day, puzzle: dailyPuzzle(day) };
  return latest;
}

export function gameOn({ puzzle, day }: Source, progress: Progress | undefined): Game {
  if (day === null)
    return resume(puzzle, withListedExtras(puzzle, { foundOn: [], ...(progress ?? start(puzzle).progress) }));
  if (!progress) return start(puzzle);
  // If the day's letters changed after the player began, they keep their hive and play it with the bank's words.
  const { letters } = progress;
  return resume(
    isSameHive(letters, puzzle.letters) ? puzzle : { letters, words: bankWords(letters) },
    progress,
  );
}
