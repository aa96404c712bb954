import { clueOf } from '../content/clues';
import type { Source } from '../content/source';
import type { LineOf } from '../games/soletra/notes';

/** The only way to a word's line. Every puzzle takes its lines from the project's list. */
export const linesOf = (_source: Source): LineOf => clueOf;
