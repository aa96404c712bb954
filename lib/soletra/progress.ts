import { deriveToken } from '../bytes';
import type { Day } from '../calendar/day';
import type { Identity } from '../player/player';
import { type Player, readPlayer } from '../player/player';
import type { Fields } from '../store/store';
import { countExtras, EXTRAS_TALLY, type ExtrasTally, progressField, tallyIn, yearField } from './fields';
import type { Game } from './rules/game';
import { type History, type Statistics, statistics, unpackYear, yearOf } from './rules/history';
import { type DefinitionOf, type Notes, notesOf } from './rules/notes';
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

/** A digest of the player's id that is safe to put in a page. Each waiting word carries it. */
export const playerTagOf = (id: string): string => deriveToken('owner', id).slice(0, 8);

/** The tag is '' if the device has no player yet, or its player was erased. */
export const seenPlayerTag = (seen: Identity | null): string =>
  seen && !seen.wasForgotten ? playerTagOf(seen.id) : '';

/** Every definition is read through here: the author's if there is one, or else the site's. */
export const linesOf = (source: Source): DefinitionOf =>
  source.day === null ? (spelling) => source.clues.get(spelling) ?? clueOf(spelling) : clueOf;

export const notesOn = (source: Source, game: Game, latest?: number): Notes =>
  notesOf(game, linesOf(source), latest, source.day === null ? source.clues : undefined);

export async function readStatistics(
  player: Player | null,
  today: Day,
): Promise<Statistics & { extras: ExtrasTally }> {
  const fields = await readPlayer(player, [EXTRAS_TALLY.name, ...historyFields(today)]);
  const history = historyIn(fields, today);
  const extras = tallyIn(fields) ?? countExtras(history.size > 0 ? await readPlayer(player, 'all') : {});
  return { ...statistics(history, today), extras };
}
