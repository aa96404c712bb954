// How many played each game on each day, for the owner's page. Each month is a key of bare numbers.

import { z } from 'zod';
import { addDays, type Day, dayAt } from '../calendar/day';
import { type Feature, playerField } from '../player/feature';
import { recordFormat } from '../store/record';
import { type Changes, DAY_SECONDS, type Echo, type Fields, type Store, unlessCorrupt } from '../store/store';

/** The last day on which the player was counted, by game. */
export const COUNTED_ON = playerField('counted', {
  record: recordFormat({ kind: 'days counted', schema: z.record(z.string(), z.iso.date()) }),
  merge: (kept, joining) => ({
    ...kept,
    ...Object.fromEntries(Object.entries(joining).filter(([game, day]) => day > (kept[game] ?? ''))),
  }),
});

export const attendanceFeature: Feature = { id: 'attendance', fields: [COUNTED_ON] };

type Writing = { changes?: Changes; echoes?: Echo[] };

/** Adds to a player's write, if it is their first of the day in this game. `fields` must hold `COUNTED_ON`. */
export function attending<Decided extends Writing>(game: string, fields: Fields, decided: Decided): Decided {
  if (!decided.changes) return decided;
  const [counted = {}, today] = [unlessCorrupt(() => COUNTED_ON.in(fields)), dayAt(Date.now())];
  if ((counted[game] ?? '') >= today) return decided;
  return {
    ...decided,
    changes: { ...decided.changes, ...COUNTED_ON.set({ ...counted, [game]: today }) },
    echoes: [...(decided.echoes ?? []), attendanceEcho(game, today)],
  };
}

export const DAYS_CHARTED = 90;

const keyOf = (day: Day): string => `attendance:${day.slice(0, 7)}`;

const attendanceEcho = (game: string, day: Day): Echo => ({
  key: keyOf(day),
  fields: {},
  counted: `${day}:${game}`,
  ttlSeconds: (DAYS_CHARTED + 35) * DAY_SECONDS,
});

const count = z.coerce.number().int().catch(0);

export type Attendance = { days: Day[]; players(game: string, day: Day): number };

export async function readAttendance(store: Store, today: Day): Promise<Attendance> {
  const days = Array.from({ length: DAYS_CHARTED }, (_, nth) => addDays(today, nth + 1 - DAYS_CHARTED));
  const months = await store.readMany([...new Set(days.map(keyOf))].map((key) => ({ key, names: 'all' })));
  const counts: Fields = Object.assign({}, ...months.map(({ fields }) => fields));
  return { days, players: (game, day) => count.parse(counts[`${day}:${game}`]) };
}
