import { dayAt, isDay } from '@/lib/calendar/day';

export const MAX_COPIES = 10;

/** A kept puzzle page. Its `title` is HTML, as the server escaped it. */
export type Copy = { id: string; title: string; keptAt: number; wasToday: boolean; files: string[] };

export const puzzleAddress = (id: string): string => `/soletra/${id}`;

export const newestDay = (copies: Copy[]): Copy | undefined =>
  copies.filter(({ id }) => isDay(id)).sort((a, b) => b.id.localeCompare(a.id))[0];

/** By the time that has passed, since the phone's date may be wrong. */
const isTodays = ({ wasToday, keptAt }: Copy, now: number): boolean =>
  wasToday && dayAt(keptAt) === dayAt(now);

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

/** The copies that stay: the newest day, and then those opened last. */
export function worthKeeping(copies: Copy[]): Copy[] {
  const first = newestDay(copies);
  const others = copies.filter((copy) => copy !== first).sort((a, b) => b.keptAt - a.keptAt);
  return (first ? [first, ...others] : others).slice(0, MAX_COPIES);
}

/** Whether a path always gives the same bytes. */
export const isLastingFile = (path: string): boolean =>
  /^\/(_next\/static\/|estilo\/|[\w-]+\.woff2$)/.test(path);

/** The scripts and styles that a page names, less the polyfills, which no browser with a worker loads. */
export function filesNamedIn(html: string): string[] {
  const modern = html.replace(/<script[^>]* nomodule[^>]*>/gi, '');
  return [...new Set(modern.match(/\/(_next\/static|estilo)\/[^"\\\s<>]+\.(js|css)(\?dpl=[\w-]+)?/g))];
}
