/** A date as YYYY-MM-DD, so that days compare as text. */
export type Day = string;

const DAY_MS = 86_400_000;
const HOUR_MS = 3_600_000;

const saoPaulo = new Intl.DateTimeFormat('en-CA', {
  timeZone: 'America/Sao_Paulo',
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
});

/** The date in São Paulo at an instant: the day turns there for everyone. */
export function dayAt(epochMs: number): Day {
  const parts = new Map(saoPaulo.formatToParts(epochMs).map(({ type, value }) => [type, value]));
  return `${parts.get('year')}-${parts.get('month')}-${parts.get('day')}`;
}

/** Days since 1970-01-01. */
export const dayNumber = (day: Day): number => Date.parse(`${day}T00:00:00Z`) / DAY_MS;

export const dayFromNumber = (number: number): Day => new Date(number * DAY_MS).toISOString().slice(0, 10);

export const addDays = (day: Day, count: number): Day => dayFromNumber(dayNumber(day) + count);

/** 0 for Sunday to 6 for Saturday. */
export const weekday = (day: Day): number => new Date(dayNumber(day) * DAY_MS).getUTCDay();

export function isDay(text: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const number = dayNumber(text);
  return !Number.isNaN(number) && dayFromNumber(number) === text;
}

/** The instant at which a day begins. Searching by the hour keeps it right should summer time return. */
export function startOfDay(day: Day): number {
  let instant = dayNumber(day) * DAY_MS;
  while (dayAt(instant) < day) instant += HOUR_MS;
  return instant;
}

/** The Monday on or before a day. */
export const mondayOf = (day: Day): Day => addDays(day, -((weekday(day) + 6) % 7));
