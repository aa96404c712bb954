// A player's day in a form that others may count. It holds no word.
import type { Day } from '../../calendar/day';
import { foundAnswers, type Game, listName } from './game';
import type { Answer } from './puzzle';
import { pointsOf } from './score';

export type DayResult = {
  points: number;
  /** Of the words found on the puzzle's own date. */
  timelyPoints: number;
  words: number;
  pangrams: number;
  clues: number;
  ended: boolean;
  /** Identifies the word list that `found` refers to, with one bit a word, in hex. Correcting a list changes its name. */
  list: string;
  found: string;
};

/** `listed` are the day's current answers. The player's game may also hold words that were since removed. */
export function dayResult(game: Game, day: Day, listed: Answer[]): DayResult {
  const { firstWordOn, later, clues, ended } = game.progress;
  const found = foundAnswers(game);
  const keys = new Set(found.map(({ key }) => key));
  const bits = listed.reduce(
    (all, { key }, index) => (keys.has(key) ? all | (1n << BigInt(index)) : all),
    0n,
  );
  return {
    points: pointsOf(found),
    timelyPoints: firstWordOn === day ? pointsOf(found.filter(({ key }) => !later.includes(key))) : 0,
    words: found.length,
    pangrams: found.filter(({ pangram }) => pangram).length,
    clues: clues.length,
    ended,
    list: listName(listed),
    found: bits.toString(16),
  };
}

/** For each answer, those who found it. */
export function findersOf<Result extends Pick<DayResult, 'found'>>(
  answers: Answer[],
  results: Result[],
): Result[][] {
  const bits = results.map(({ found }) => BigInt(`0x${found}`).toString(2));
  return answers.map((_, index) => results.filter((_result, nth) => bits[nth]?.at(-1 - index) === '1'));
}
