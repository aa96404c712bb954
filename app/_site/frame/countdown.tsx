'use client';

import { type ReactNode, useEffect, useState } from 'react';

function inWords(ms: number): string {
  if (ms <= 60_000) return `${Math.ceil(ms / 1000)} s`;
  const minutes = Math.ceil(ms / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** With no text `before`, nothing shows until the time is up. */
type Props = { msLeft: number; before: string | null; done: ReactNode };

/** Counts from the server's figure, because a phone's clock may be wrong. */
export function Countdown({ msLeft, before, done }: Props): ReactNode {
  const [left, setLeft] = useState(msLeft);
  useEffect(() => {
    setLeft(msLeft);
    const end = Date.now() + msLeft;
    const timer = setInterval(() => setLeft(end - Date.now()), 1000);
    return () => clearInterval(timer);
  }, [msLeft]);
  if (left <= 0) return done;
  if (before === null) return null;
  return (
    <span>
      {before} <b role="timer">{inWords(left)}</b>
    </span>
  );
}
