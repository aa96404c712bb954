import type { Tie } from '../../player/feature';
import { FENCE } from '../../store/update';
import { AUTHORED } from '../fields';
import { removing, saving, updatePuzzle } from './record';

export const isAuthor = ({ author }: { author: string | null }, ids: string[]): boolean =>
  author !== null && ids.includes(author);

/** Ties an author to their puzzles. When the author is erased, the puzzles stay playable. */
export const AUTHORSHIPS: Tie = {
  list: AUTHORED,
  limit: 200,
  unite: ({ store }, id, ids) =>
    updatePuzzle(store, id, ({ stored }) => ({
      outcome: null,
      write:
        stored && isAuthor(stored, ids.slice(1)) ? saving({ ...stored, author: ids[0] ?? null }) : undefined,
    })),
  forget: ({ store }, id, ids) =>
    updatePuzzle(store, id, ({ stored, gone }) => {
      if (!stored) return { outcome: null, write: gone ? removing(id, gone) : FENCE };
      return { outcome: null, write: saving(isAuthor(stored, ids) ? { ...stored, author: null } : stored) };
    }),
};
