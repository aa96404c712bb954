import { PACKED_CLUES } from '@/content/generated/clues';
import { findClue } from './packed-clues';

/** A word's definition. The spelling must be exact: "coco" and "cocô" have one each. */
export const clueOf = (spelling: string): string | undefined => findClue(PACKED_CLUES, spelling);
