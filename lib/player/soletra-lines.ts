import { clueOf } from '../content/clues';
import type { Source } from '../content/source';
import type { LineOf } from '../games/soletra/notes';

/** The only way to a word's line: its author's, or else the project's. */
export const linesOf = (source: Source): LineOf =>
  source.day === null ? (spelling) => source.clues.get(spelling) ?? clueOf(spelling) : clueOf;
