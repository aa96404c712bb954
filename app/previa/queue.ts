// Pictures are drawn one at a time, in the gaps between moves. Each request watches the line on a timer of its
// own, because on the edge one may not wait for another's promise, and may vanish without leaving the line.
import { msSincePlay } from '@/app/_site/server/traffic';

export const MAX_WAITING = 60;
const MAX_WAIT_MS = 45_000;
/** A gap is this long without play. A busy site is given way to for no more than `MAX_YIELD_MS` a picture. */
const GAP_MS = 100;
const MAX_YIELD_MS = 1000;
const POLL_MS = 25;

type Ticket = { until: number };

let line: Ticket[] = [];

const isLive = ({ until }: Ticket): boolean => until > performance.now();
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, POLL_MS));

async function gapInPlay(): Promise<void> {
  const until = performance.now() + MAX_YIELD_MS;
  do await pause();
  while (msSincePlay() < GAP_MS && isLive({ until }));
}

/** What `ready` gives, as soon as it does, or else what `draw` gives in its turn. Null if the line is too long. */
export async function inTurn<Value>(
  ready: () => Value | undefined,
  draw: () => Promise<Value>,
): Promise<Value | null> {
  const ticket = { until: performance.now() + MAX_WAIT_MS };
  line = line.filter(isLive);
  if (line.length < MAX_WAITING) line.push(ticket);
  try {
    for (; ready() === undefined; await pause()) {
      if (!line.includes(ticket) || !isLive(ticket)) return null;
      if (line.find(isLive) === ticket) return await gapInPlay().then(draw);
    }
    return ready() ?? null;
  } finally {
    line = line.filter((other) => other !== ticket);
  }
}
