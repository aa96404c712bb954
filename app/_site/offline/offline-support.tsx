'use client';

import { useEffect } from 'react';
import { countDaysPlayed } from './days-played';
import { startWorker } from './registration';

/** On every page: starts the worker, and counts towards the offer to install. Play depends on neither. */
export function OfflineSupport(): null {
  useEffect(() => {
    startWorker().catch(() => null);
    // The browser's own banner would cover the buttons of a game.
    addEventListener('beforeinstallprompt', (event) => event.preventDefault());
    return countDaysPlayed();
  }, []);
  return null;
}
