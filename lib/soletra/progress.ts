import { deriveToken } from '../bytes';
import type { Day } from '../calendar/day';
import type { Identity } from '../player/player';
import type { Fields } from '../store/store';
import { progressField, yearField } from './fields';
import type { Game } from './rules/game';
import { type History, unpackYear, yearOf } from './rules/history';
import { type LineOf, type Notes, notesOf } from './rules/notes';
import { type View, view } from './rules/view';
import { clueOf } from './words/clues';
import { FIRST_DAY } from './words/daily';
import type { Source } from './words/source';
import { gameOn } from './words/source';

export const gameIn = (fields: Fields, source: Source): Game =>
  gameOn(source, progressField(source.id).in(fields));

export const soletraView = (fields: Fields, source: Source): View => view(gameIn(fields, source));

function yearsUpTo(today: Day): number[] {
  const first = Math.min(yearOf(FIRST_DAY), yearOf(today));
  return Array.from({ length: yearOf(today) - first + 1 }, (_, passed) => first + passed);
}

export const historyFields = (today: Day): string[] => yearsUpTo(today).map((year) => yearField(year).name);

export const historyIn = (fields: Fields, today: Day): History =>
  new Map(yearsUpTo(today).flatMap((year) => unpackYear(year, yearField(year).in(fields) ?? '')));

/** What a page may know of its player's id. A word that waits on a phone carries it. */
export const ownerTag = (id: string): string => deriveToken('owner', id).slice(0, 8);

/** '' for a device that is nobody yet. */
export const ownerOf = (seen: Identity | null): string =>
  seen && !seen.wasForgotten ? ownerTag(seen.id) : '';

/** The only way to a word's line: its author's, or else the project's. */
export const linesOf = (source: Source): LineOf =>
  source.day === null ? (spelling) => source.clues.get(spelling) ?? clueOf(spelling) : clueOf;

export const notesOn = (source: Source, game: Game, latest?: number): Notes =>
  notesOf(game, linesOf(source), latest, source.day === null ? source.clues : undefined);
