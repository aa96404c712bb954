'use client';

import { type ReactNode, useLayoutEffect } from 'react';
import { PAGES } from './worker-contract';

const CLEARED_KEY = 'varanda-cleared-for';
/** Keys with this ending hold unsent moves. They stay until the server refuses them and the player is told. */
const UNSENT = '-outbox';

/** The same steps as `forget`, for a page that is left before React arrives. */
const BEFORE_HYDRATION = {
  __html: `try{const t=document.currentScript.dataset.forgotten,s=localStorage;if(s.getItem('${CLEARED_KEY}')!==t){for(const a of[s,sessionStorage])for(const k of Object.keys(a))k.endsWith('${UNSENT}')||a.removeItem(k);s.setItem('${CLEARED_KEY}',t);caches.delete('${PAGES}')}}catch{}`,
};

/** Clears once for each cookie. Words that are found afterwards belong to a new player, and must stay. */
function forget(cookieTag: string): void {
  try {
    if (localStorage.getItem(CLEARED_KEY) === cookieTag) return;
    for (const storage of [localStorage, sessionStorage])
      for (const key of Object.keys(storage)) if (!key.endsWith(UNSENT)) storage.removeItem(key);
    localStorage.setItem(CLEARED_KEY, cookieTag);
    caches.delete(PAGES).catch(() => null);
  } catch {
    // Storage may be blocked, and plain HTTP has no caches.
  }
}

/** Clears the words and copies of a device that was erased or signed out from another one. */
export function ForgetPlayer({ cookieTag, nonce }: { cookieTag: string; nonce?: string }): ReactNode {
  // React does not run the inline script on a page that an action brought.
  useLayoutEffect(() => forget(cookieTag), [cookieTag]);
  return (
    <script
      data-forgotten={cookieTag}
      nonce={nonce}
      dangerouslySetInnerHTML={BEFORE_HYDRATION}
      suppressHydrationWarning
    />
  );
}
