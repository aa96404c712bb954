import { type Day, dayAt } from '@/lib/calendar/day';

let latest = { minute: 0, day: '' };

/** Days turn on a whole minute, so the time zone is consulted once a minute. */
export function today(): Day {
  const now = Date.now();
  const minute = Math.floor(now / 60_000);
  if (latest.minute !== minute) latest = { minute, day: dayAt(now) };
  return latest.day;
}
