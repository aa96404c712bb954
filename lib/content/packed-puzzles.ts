import type { Day } from '@/lib/calendar/day';
import type { Puzzle } from '@/lib/games/soletra/puzzle';

// The calendar is one string, a line a day, so that starting up parses nothing and a request one line:
// "\n2026-12-01 ndesaxr nada nadada serena\n2026-12-02 ...\n".

export function packPuzzles(puzzles: ReadonlyMap<Day, Puzzle>): string {
  const lines = [...puzzles].map(([day, { letters, words }]) => [day, letters, ...words].join(' '));
  return `\n${lines.sort().join('\n')}\n`;
}

export function unpackPuzzle(packed: string, day: Day): Puzzle | null {
  const start = packed.indexOf(`\n${day} `);
  if (start < 0) return null;
  const [, letters = '', ...words] = packed.slice(start + 1, packed.indexOf('\n', start + 1)).split(' ');
  return { letters, words };
}

export const firstPackedDay = (packed: string): Day => packed.slice(1, packed.indexOf(' '));

/** In date order. */
export const packedDays = (packed: string): Day[] => packed.match(/\d{4}-\d{2}-\d{2}/g) ?? [];
