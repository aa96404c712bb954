'use client';

import { useEffect, useRef } from 'react';

/** Script cannot see whether the browser kept a new cookie, so it asks the server. */
export function checkCookie(): void {
  fetch('/api/cookie')
    .then(async (reply) => (await reply.text()) === 'false' && location.assign('?falha=cookies'))
    .catch(() => {});
}

/** The page after a first move is drawn as if the new cookie had been kept, so this checks that it was. */
export function CookieWatch({ hasCookie }: { hasCookie: boolean }): null {
  const hadCookie = useRef(hasCookie);
  useEffect(() => {
    if (hasCookie && !hadCookie.current) checkCookie();
    hadCookie.current = hasCookie;
  }, [hasCookie]);
  return null;
}
