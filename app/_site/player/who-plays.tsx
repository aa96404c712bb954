'use client';

import { createContext, type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { PAGES } from '../offline/worker-contract';

const KEY = 'varanda-who';

/** The name that the bar shows. It is '' for a person alone on their device. */
export const WhoPlays = createContext('');

/**
 * Notes who is playing, for the kept copies, which are drawn for nobody. When that changes, the last player's
 * progress and copies go. Their waiting words were sent before the change.
 */
function remember(who: string): void {
  if ((localStorage.getItem(KEY) ?? '') === who) return;
  // A board has already replaced the progress with its own player's.
  if (!document.querySelector('[data-puzzle]')) {
    localStorage.clear();
    sessionStorage.clear();
    globalThis.caches?.delete(PAGES).catch(() => null);
  }
  if (who) localStorage.setItem(KEY, who);
  else localStorage.removeItem(KEY);
}

export function PlayedBy({ who, children }: { who: string; children: ReactNode }): ReactNode {
  const [remembered, setRemembered] = useState('');
  useLayoutEffect(() => {
    try {
      if (document.querySelector('[data-copy]')) setRemembered(localStorage.getItem(KEY) ?? '');
      else remember(who);
    } catch {
      // Where storage is blocked, nothing was kept.
    }
  }, [who]);
  const shown = who || remembered;
  // A page in another tab, or one that Back restores, would go on under the last player's name.
  useEffect(() => {
    function reloadIfChanged(event: Event): void {
      if (event instanceof PageTransitionEvent && !event.persisted) return;
      try {
        if ((localStorage.getItem(KEY) ?? '') !== shown) location.reload();
      } catch {}
    }
    for (const type of ['storage', 'pageshow']) addEventListener(type, reloadIfChanged);
    return () => {
      for (const type of ['storage', 'pageshow']) removeEventListener(type, reloadIfChanged);
    };
  }, [shown]);
  return <WhoPlays value={shown}>{children}</WhoPlays>;
}
