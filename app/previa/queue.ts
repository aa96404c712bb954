// Pictures are drawn one at a time, in the gaps between moves. Each request watches the queue on a timer of its
// own, because on the edge one may not wait for another's promise, and may vanish without leaving the queue.
import { msSincePlay } from '@/app/_site/server/traffic';

export const MAX_WAITING = 60;
const MAX_WAIT_MS = 45_000;
/** A gap is this long without play. A picture waits for one for at most `MAX_YIELD_MS`. */
const GAP_MS = 100;
const MAX_YIELD_MS = 1000;
const POLL_MS = 25;

type Ticket = { until: number };

let queue: Ticket[] = [];

const isLive = ({ until }: Ticket): boolean => until > performance.now();
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, POLL_MS));

async function gapInPlay(): Promise<void> {
  const until = performance.now() + MAX_YIELD_MS;
  do await pause();
  while (msSincePlay() < GAP_MS && isLive({ until }));
}

/** Returns `ready`'s value as soon as it has one, or else calls `draw` when its turn comes. Null if the queue is too long. */
export async function inTurn<Value>(
  ready: () => Value | undefined,
  draw: () => Promise<Value>,
): Promise<Value | null> {
  const ticket = { until: performance.now() + MAX_WAIT_MS };
  queue = queue.filter(isLive);
  if (queue.length < MAX_WAITING) queue.push(ticket);
  try {
    for (; ready() === undefined; await pause()) {
      if (!queue.includes(ticket) || !isLive(ticket)) return null;
      if (queue.find(isLive) === ticket) return await gapInPlay().then(draw);
    }
    return ready() ?? null;
  } finally {
    queue = queue.filter((other) => other !== ticket);
  }
}
