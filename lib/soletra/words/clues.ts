import { PACKED_CLUES } from '@/content/generated/clues';
import { findClue } from './packed-clues';

/** A word's clue, which is also its meaning. The spelling is exact: "coco" and "cocô" have one each. */
export const clueOf = (spelling: string): string | undefined => findClue(PACKED_CLUES, spelling);
