// The worker's decisions: which copy stands for an address, when it may show at once, and which copies stay.
import { isDay } from '@/lib/calendar/day';
import type { Permit } from '../permit';

export const MAX_COPIES = 10;

/** A kept puzzle page. Both times are on the phone's clock. */
export type Copy = {
  id: string;
  /** HTML, as the server escaped it. */
  title: string;
  keptAt: number;
  /** When it stops being today's puzzle. Absent if it was not today's when it was kept. */
  endsAt?: number;
  files: string[];
};

export const puzzleAddress = (id: string): string => `/soletra/${id}`;

export const newestDay = (copies: Copy[]): Copy | undefined =>
  copies.filter(({ id }) => isDay(id)).sort((a, b) => b.id.localeCompare(a.id))[0];

/**
 * Compares the time that has passed with what the server said was left of the day, so the phone's date and time zone
 * do not matter. A clock that has been set back to before the copy was kept is not trusted.
 */
const isTodays = ({ keptAt, endsAt = 0 }: Copy, now: number): boolean => keptAt <= now && now < endsAt;

/** The copy that can stand for an address. Today's address gets the newest day, whose board says if it is over. */
export function copyFor({ pathname, searchParams }: URL, copies: Copy[], now: number): Copy | undefined {
  const [isPuzzle, inPath] = /^\/soletra(?:\/([^/]+))?$/.exec(pathname) ?? [];
  const screen = searchParams.get('ver');
  if (!isPuzzle || (screen && screen !== 'lista')) return undefined;
  const wanted = inPath ?? searchParams.get('dia');
  if (wanted === 'hoje') return copies.find((copy) => isTodays(copy, now));
  return wanted ? copies.find(({ id }) => id === wanted) : newestDay(copies);
}

/** Whether an address that means "today" would get a puzzle from an earlier day. */
export const isOutdated = ({ pathname, searchParams }: URL, copy: Copy, now: number): boolean =>
  pathname !== puzzleAddress(copy.id) && !searchParams.has('dia') && !isTodays(copy, now);

export type Navigation = { url: URL; isReload: boolean; now: number };

/**
 * Whether the copy is shown without waiting for the network. A reload asks for the real page, and so does an address
 * with anything but the copy's own date in its query: a verdict, a draft, a screen or `dia=hoje`.
 */
export function showsAtOnce({ url, isReload, now }: Navigation, copy: Copy, permit?: Permit): boolean {
  const isPlain = url.search === '' || url.search === `?dia=${copy.id}`;
  return isPlain && !isReload && isTodays(copy, now) && permit?.puzzleId === copy.id;
}

/** The copies that stay: the newest day, and then those opened last. */
export function worthKeeping(copies: Copy[]): Copy[] {
  const first = newestDay(copies);
  const others = copies.filter((copy) => copy !== first).sort((a, b) => b.keptAt - a.keptAt);
  return (first ? [first, ...others] : others).slice(0, MAX_COPIES);
}

/** Whether a path always gives the same bytes. */
export const isLastingFile = (path: string): boolean =>
  /^\/(_next\/static\/|estilo\/|[\w-]+\.woff2$)/.test(path);
