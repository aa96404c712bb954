import { useState } from 'react';
import type { Shown } from './board';
import { NO_SIGNAL, type Notice, STILL_TRYING } from './notices';

/** A quicker answer needs no notice. */
const SLOW_MS = 400;

type BoardNotice = {
  shown: Shown;
  show(notice: Notice | null, word?: string, wanted?: string): void;
  /** Passes on whether the server answered, and tells the player if it is slow to or does not. */
  watch(request: Promise<boolean>): Promise<boolean>;
};

export function useNotice(initial: Omit<Shown, 'turn'>): BoardNotice {
  const [shown, setShown] = useState<Shown>({ ...initial, turn: 0 });
  const show: BoardNotice['show'] = (notice, word, wanted) =>
    setShown(({ turn }) => ({ notice, word, wanted, turn: turn + 1 }));

  async function watch(request: Promise<boolean>): Promise<boolean> {
    const slow = setTimeout(show, SLOW_MS, STILL_TRYING);
    const isAnswered = await request;
    clearTimeout(slow);
    if (isAnswered) setShown((now) => (now.notice === STILL_TRYING ? { ...now, notice: null } : now));
    else show(NO_SIGNAL);
    return isAnswered;
  }

  return { shown, show, watch };
}
