'use client';

import { useEffect, useRef } from 'react';
import { checkCookie } from './check-cookie';

/** The page after a first move is drawn as if the new cookie had been kept, so this checks that it was. */
export function CookieWatch({ hasCookie }: { hasCookie: boolean }): null {
  const hadCookie = useRef(hasCookie);
  useEffect(() => {
    if (hasCookie && !hadCookie.current) checkCookie();
    hadCookie.current = hasCookie;
  }, [hasCookie]);
  return null;
}
