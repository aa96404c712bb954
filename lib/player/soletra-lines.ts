import { clueOf } from '../content/clues';
import type { Source } from '../content/source';
import type { Game } from '../games/soletra/game';
import { type LineOf, type Notes, notesOf } from '../games/soletra/notes';

/** The only way to a word's line: its author's, or else the project's. */
export const linesOf = (source: Source): LineOf =>
  source.day === null ? (spelling) => source.clues.get(spelling) ?? clueOf(spelling) : clueOf;

export const notesOn = (source: Source, game: Game, latest?: number): Notes =>
  notesOf(game, linesOf(source), latest, source.day === null ? source.clues : undefined);
