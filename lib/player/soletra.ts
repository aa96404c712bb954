import { deriveToken } from '../bytes';
import type { Day } from '../calendar/day';
import { FIRST_DAY } from '../content/daily';
import { gameOn, type Source } from '../content/source';
import type { Game } from '../games/soletra/game';
import { type History, unpackYear, yearOf } from '../games/soletra/history';
import { type View, view } from '../games/soletra/view';
import type { Fields } from '../store/store';
import type { Identity } from './player';
import { progressField, yearField } from './soletra-fields';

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
