// When each hand of a showdown is turned over, in the beats that showdown.css counts.

/** A full table turns its hands faster, so that no showdown drags. */
const MOST_BEATS = 3;

/** The beat on which each total is turned over: the lowest first and equals together, after one beat's wait. */
export function turningBeats(totals: number[]): number[] {
  const steps = [...new Set(totals)].sort((a, b) => a - b);
  const pace = Math.min(1, MOST_BEATS / steps.length);
  return totals.map((total) => Math.round(100 * (1 + pace * steps.indexOf(total))) / 100);
}

/** The result is told once the last hand has finished turning. */
export const beatsToResult = (beats: number[]): number => Math.max(...beats) + 0.6;
