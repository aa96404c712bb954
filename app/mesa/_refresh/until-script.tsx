'use client';

import { type ReactNode, useEffect, useState } from 'react';

/** What `<noscript>` cannot do: show also where script is on, but has failed or has yet to come. */
export function UntilScript({ children }: { children: ReactNode }): ReactNode {
  const [hasScript, setScript] = useState(false);
  useEffect(() => setScript(true), []);
  return hasScript ? null : children;
}
