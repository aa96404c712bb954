'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { ExtraTools, type Tool } from '@/app/_site/frame/shell';
import { decodePermit } from './permit';

/** On a copy, adds the player's own links to the bar. The worker hands them over in `data-copy`. */
export function KeptTools({ children }: { children: ReactNode }): ReactNode {
  const [tools, setTools] = useState<Tool[]>([]);
  useEffect(() => {
    const permit = document.querySelector('[data-copy]')?.getAttribute('data-copy');
    if (permit) setTools(decodePermit(permit).tools as Tool[]);
  }, []);
  return <ExtraTools value={tools}>{children}</ExtraTools>;
}
