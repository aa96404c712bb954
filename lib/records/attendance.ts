// How many played each game on each day. A key a month, of bare numbers.
import { z } from 'zod';
import { addDays, type Day } from '../calendar/day';
import { DAY_SECONDS, type Echo, type Fields, type Store } from '../store/store';

export const DAYS_CHARTED = 90;

const keyOf = (day: Day): string => `attendance:${day.slice(0, 7)}`;

export const attendanceEcho = (game: string, day: Day): Echo => ({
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
