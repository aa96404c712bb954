'use client';

import { useEffect, useRef } from 'react';

/** With script, a first move's page is drawn with its new cookie whether or not the browser keeps it. This asks. */
export function CookieWatch({ hasCookie }: { hasCookie: boolean }): null {
  const hadCookie = useRef(hasCookie);
  useEffect(() => {
    if (hasCookie && !hadCookie.current) {
      fetch('/api/cookie')
        .then(async (reply) => (await reply.text()) === 'false' && location.assign('?falha=cookies'))
        .catch(() => {});
    }
    hadCookie.current = hasCookie;
  }, [hasCookie]);
  return null;
}
