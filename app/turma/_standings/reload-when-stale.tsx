'use client';

import { type ReactNode, useEffect } from 'react';

/** Reloads the page once it is out of date. A sleeping phone runs no timers, so it also checks on waking. */
export function ReloadWhenStale({ msLeft }: { msLeft: number }): ReactNode {
  useEffect(() => {
    const staleAt = Date.now() + msLeft;
    const check = (): void => {
      if (Date.now() >= staleAt && !document.hidden && navigator.onLine) location.reload();
    };
    const listening = new AbortController();
    for (const type of ['visibilitychange', 'pageshow', 'online'])
      addEventListener(type, check, { signal: listening.signal });
    const timer = setInterval(check, 30_000);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [msLeft]);
  return (
    <noscript>
      <meta httpEquiv="refresh" content={String(Math.ceil(msLeft / 1000) + 1)} />
    </noscript>
  );
}
