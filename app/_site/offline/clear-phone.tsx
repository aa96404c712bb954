'use client';

import { type ReactNode, useLayoutEffect } from 'react';
import { removeWorker } from './registration';

const BEFORE_HYDRATION = { __html: 'try{localStorage.clear()}catch{}' };

/**
 * Clears the browser's storage on the page after an erasure. Waiting words would otherwise be sent, and create a
 * new player.
 */
export function ClearPhone({ nonce }: { nonce?: string }): ReactNode {
  // This runs before any effect that sends waiting words. The inline script is not enough: React does not run it on
  // a page that an action brought.
  useLayoutEffect(() => {
    try {
      localStorage.clear();
      sessionStorage.clear();
    } catch {}
    removeWorker().catch(() => null);
  }, []);
  return (
    <script data-erased nonce={nonce} dangerouslySetInnerHTML={BEFORE_HYDRATION} suppressHydrationWarning />
  );
}
