'use client';

import { type ReactNode, useEffect, useState } from 'react';

/**
 * Shows its children until script runs. Unlike `<noscript>`, it also works when script is on but is late or has
 * failed.
 */
export function UntilScript({ children }: { children: ReactNode }): ReactNode {
  const [hasScript, setScript] = useState(false);
  useEffect(() => setScript(true), []);
  return hasScript ? null : children;
}
