'use client';

import { useEffect } from 'react';

/** Makes a key press the button whose `aria-keyshortcuts` names it, and stops Back from showing a cached hand. */
export function FeltEvents(): null {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isTyping = event.target instanceof HTMLInputElement;
      if (
        isTyping ||
        event.repeat ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        !/^\w$/.test(event.key)
      )
        return;
      document.querySelector<HTMLElement>(`[aria-keyshortcuts="${event.key.toUpperCase()}"]`)?.click();
    }
    // Back may restore a page from memory, with a hand that is no longer this person's to see.
    function onPageShow({ persisted }: PageTransitionEvent): void {
      if (!persisted) return;
      document.body.hidden = true;
      location.reload();
    }
    addEventListener('keydown', onKeyDown);
    addEventListener('pageshow', onPageShow);
    return () => {
      removeEventListener('keydown', onKeyDown);
      removeEventListener('pageshow', onPageShow);
    };
  }, []);
  return null;
}
