// A player's day in a form that others may count. It holds no word.
import type { Day } from '../../calendar/day';
import { foundAnswers, type Game } from './game';
import { listName } from './list-name';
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
  /** Names the list of which `found` has a bit for each place, in hex. A corrected list has another name. */
  list: string;
  found: string;
};

/** `listed` are the day's own answers, to which a player may have kept others. */
export function dayResult(game: Game, day: Day, listed: Answer[]): DayResult {
  const { firstWordOn, later, clues, ended } = game.progress;
  const found = foundAnswers(game);
  const keys = new Set(found.map(({ key }) => key));
  const bits = listed.reduce(
    (all, { key }, place) => (keys.has(key) ? all | (1n << BigInt(place)) : all),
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
  return answers.map((_, place) => results.filter((_result, nth) => bits[nth]?.at(-1 - place) === '1'));
}
