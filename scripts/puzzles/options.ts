import { parseArgs } from 'node:util';
import { z } from 'zod';
import type { Day } from '@/lib/calendar/day';
import { ContentError } from '@/scripts/content/files';
import type { Horizon } from './plan';

const YEARS_AHEAD = 3;
/** Stops a mistyped year from writing a hundred thousand files. */
const MOST_YEARS_AHEAD = 20;

const USAGE = `Usage: npm run puzzles [-- --until YYYY-MM-DD], at most ${MOST_YEARS_AHEAD} years ahead`;

/** A month's end, so that running the script again within a month adds nothing. */
function monthEndAfter(today: Day, years: number): Day {
  const date = new Date(today);
  return new Date(Date.UTC(date.getUTCFullYear() + years, date.getUTCMonth() + 1, 0))
    .toISOString()
    .slice(0, 10);
}

export function parseHorizon(args: string[], today: Day): Horizon {
  const untilSchema = z.iso
    .date()
    .refine((day) => day <= monthEndAfter(today, MOST_YEARS_AHEAD))
    .default(monthEndAfter(today, YEARS_AHEAD));
  try {
    const { values } = parseArgs({ args, options: { until: { type: 'string' } } });
    return { today, until: untilSchema.parse(values.until) };
  } catch {
    throw new ContentError([USAGE]);
  }
}
