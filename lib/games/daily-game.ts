// A game with one result a day. Streaks, turmas, the front page and the owner's counts know it by this contract alone.

import type { Day } from '../calendar/day';
import type { PlayerView } from '../player/player';
import type { RecordFormat } from '../store/record';
import type { Fields, Read, Store } from '../store/store';
import type { Run } from './streak';

export type DailyGame<Result = unknown> = {
  /** The id of its feature. */
  id: string;
  /** A result is what the other members of a turma may see, so it must hold no secret. */
  record: RecordFormat<Result>;
  /** Ends the name of the field under which a turma stores a result. The default is `:ID`. It never changes. */
  storedAs?: string;
  /** The player's fields that `resultOn` reads. */
  fieldsOn(day: Day): string[];
  resultOn(fields: Fields, day: Day): Result | undefined;
  /** How results rank: more is better. Null for a result that does not count as having played. */
  score(result: Result): number | null;
  /** How much help a result took, such as clues. Equal scores rank by less of it. */
  helpTaken?(result: Result): number;
  /**
   * Whether a player's field holds their daily play and nothing else. When a place in a turma is handed over, those
   * fields are copied to its new player and united with theirs by the feature's rules for merging.
   */
  isDailyPlay?(fieldName: string): boolean;
  /** Present if the game keeps a streak. */
  streak?: { fields(today: Day): string[]; runs(fields: Fields, today: Day): Run[] };
  /** Present if the game can lead a turma, which then ranks its days and weeks by it. Other games get a column. */
  league?: { firstDay: Day; weekPoints(result: Result): number };
  /** What a turma works towards together on a day. `own` is the viewer's result. */
  jointGoal?(day: Day, results: Result[], own: Result | undefined): JointGoal;
  /** Present if an organiser can set puzzles of this game for a turma. */
  puzzles?: SettablePuzzles;
};

export type ResultChange<Result = unknown> = { day: Day; before: Result | undefined; after: Result };

export type JointGoal = {
  found: number;
  total: number;
  /** Each word with the indexes of the results that have it. Null while seeing them would spoil the viewer's own game. */
  finders: { word: string; by: number[] }[] | null;
};

export type SettablePuzzles = {
  isId(text: string): boolean;
  /** What `load` reads, so that a caller can read several puzzles in one round trip. */
  read(id: string): Read;
  load(store: Store, id: string): Promise<SetPuzzle | null>;
  /** Leaves out those that have been removed or have expired. */
  stillThere(store: Store, entries: { id: string }[]): Promise<{ id: string }[]>;
  /** The player's field that a puzzle's `attemptIn` and `isKnownTo` read. */
  attemptField(id: string): string;
  /** The puzzles that a player made or played, which they can set, and the player's fields that list them. */
  known(store: Store, fields: Fields): Promise<{ id: string; title: string }[]>;
  knownFields: string[];
};

export type SetPuzzle = {
  id: string;
  title: string;
  letters: string;
  /** A secret: show it only to a player for whom `isKnownTo` holds. */
  words: string[];
  /** How many words the author asks for. Null asks for all of them. */
  goal: number | null;
  /** An attempt counts what was found by the end of this day. */
  lastDay: Day | null;
  attemptIn(fields: Fields): Attempt | undefined;
  /** Whether this player may see the answers: its author, or someone who has ended it, once any last day is over. */
  isKnownTo(own: PlayerView): boolean;
};

/**
 * `points`, `words` and `lacking` are as of the puzzle's last day. `outOf` includes words that the player found
 * before an edit took them off the list.
 */
export type Attempt = {
  points: number;
  words: number;
  outOf: number;
  /** The puzzle's goal, or `outOf` if it has none. `words` may exceed it. */
  goal: number;
  clues: number;
  ended: boolean;
  lacking: string[];
};
