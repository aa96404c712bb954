import { z } from 'zod';
import type { Progress } from '../games/soletra/game';
import { HIVE_SIZE } from '../games/soletra/letters';
import { recordFormat } from '../store/record';
import type { RecentList } from './recent';

const PROGRESS_PREFIX = 'soletra:';

export const progressField = (puzzleId: string): string => PROGRESS_PREFIX + puzzleId;

export const puzzleIdOfField = (name: string): string | null =>
  name.startsWith(PROGRESS_PREFIX) ? name.slice(PROGRESS_PREFIX.length) : null;

/** Days are bounded by the calendar; custom puzzles need a limit of their own. */
export const CUSTOM_PUZZLES: RecentList = { field: 'puzzles', limit: 200, ownedField: progressField };

export const progressRecord = recordFormat<Progress>(
  'Soletra progress',
  1,
  z.object({
    letters: z.string().length(HIVE_SIZE),
    found: z.array(z.string()),
    extras: z.array(z.string()),
    firstWordOn: z.iso.date().nullable(),
    ended: z.boolean(),
    hinted: z.boolean(),
    clues: z.array(z.string()),
  }),
);

/** A field a year keeps a move's cost the same however long the history is. */
export const yearField = (year: number): string => `days:${year}`;

export const yearRecord = recordFormat('Soletra year', 1, z.string().regex(/^(\.\.|[0-8][\da-f]){0,366}$/));
