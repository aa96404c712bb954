'use client';

import { useEffect, useRef } from 'react';

/** Script cannot see whether the browser kept a new cookie, so it asks the server. */
export function checkCookie(): void {
  fetch('/api/cookie')
    .then(async (reply) => (await reply.text()) === 'false' && location.assign('?falha=cookies'))
    .catch(() => {});
}

/** A first move's page is drawn with its new cookie, kept or not. */
export function CookieWatch({ hasCookie }: { hasCookie: boolean }): null {
  const hadCookie = useRef(hasCookie);
  useEffect(() => {
    if (hasCookie && !hadCookie.current) checkCookie();
    hadCookie.current = hasCookie;
  }, [hasCookie]);
  return null;
}
