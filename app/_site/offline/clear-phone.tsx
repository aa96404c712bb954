'use client';

import { type ReactNode, useLayoutEffect } from 'react';
import { removeWorker } from './registration';

const BEFORE_HYDRATION = { __html: 'try{localStorage.clear()}catch{}' };

/** For the page after an erasure. Words that were still waiting for signal would otherwise make a new player. */
export function ClearPhone({ nonce }: { nonce?: string }): ReactNode {
  // Before any other effect can send them. React does not run the script of a page that an action brought.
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
