// The puzzles that players have reported, under one key so that the site's owner can list them.
import { z } from 'zod';
import { deriveToken } from '../../bytes';
import type { Day } from '../../calendar/day';
import { recordFormat } from '../../store/record';
import { ensureSecret } from '../../store/secret';
import { DAY_SECONDS, type Echo, type Fields, type Store, unlessCorrupt } from '../../store/store';
import { update } from '../../store/update';

export const REPORT_LIMITS = { puzzles: 200, reporters: 50 };

const KEY = 'reports';
const TTL_SECONDS = 401 * DAY_SECONDS;

/** A mark detects a second report by the same player. It cannot be matched with anything else in the store. */
const record = recordFormat({
  kind: 'report',
  schema: z.object({ marks: z.array(z.string()), lastOn: z.iso.date() }),
});

export type Reported = { id: string; reports: number; lastOn: Day };

const reportedIn = (fields: Fields): Reported[] =>
  Object.entries(fields)
    .flatMap(([id, text]) => {
      const report = unlessCorrupt(() => record.decode(text));
      return report ? { id, reports: report.marks.length, lastOn: report.lastOn } : [];
    })
    .sort((a, b) => b.reports - a.reports || b.lastOn.localeCompare(a.lastOn) || a.id.localeCompare(b.id));

/** The most reported first, and then the latest. Ties go by id, since a store gives fields in any order. */
export const listReports = async (store: Store): Promise<Reported[]> =>
  reportedIn((await store.read(KEY, 'all')).fields);

export const dismissal = (id: string): Echo => ({ key: KEY, fields: { [id]: null }, ttlSeconds: null });

/** Counts once for a player, under any of their `playerIds`. `mayCount` may forbid a new report by throwing. */
export async function addReport(
  store: Store,
  id: string,
  playerIds: string[],
  today: Day,
  mayCount?: () => Promise<void>,
): Promise<void> {
  const secret = await ensureSecret(store);
  const own = playerIds.map((player) => deriveToken(secret, `report:${id}:${player}`).slice(0, 6));
  const isNew = (marks: string[]): boolean =>
    marks.length < REPORT_LIMITS.reporters && !own.some((mark) => marks.includes(mark));
  const marksIn = (fields: Fields): string[] => record.decode(fields[id])?.marks ?? [];
  if (!isNew(marksIn((await store.read(KEY, [id])).fields))) return;
  await mayCount?.();
  await update(store, KEY, 'all', (fields) => {
    const marks = marksIn(fields);
    if (!isNew(marks)) return { outcome: null };
    const others = reportedIn(fields).filter((other) => other.id !== id);
    const dropped = others.slice(REPORT_LIMITS.puzzles - 1).map((other) => [other.id, null]);
    const report = record.encode({ marks: [...marks, ...own.slice(0, 1)], lastOn: today });
    return {
      outcome: null,
      write: { fields: { ...Object.fromEntries(dropped), [id]: report }, ttlSeconds: TTL_SECONDS },
    };
  });
}

/** The owner dismisses a puzzle's reports and keeps the puzzle. */
export const dismissReports = (store: Store, id: string): Promise<null> =>
  update(store, KEY, [], () => ({
    outcome: null,
    write: { fields: { [id]: null }, ttlSeconds: TTL_SECONDS },
  }));
