'use client';

import { createContext, type ReactNode, use } from 'react';

const SiteName = createContext('');

export const useSiteName = (): string => use(SiteName);

export function NamedSite({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return <SiteName value={name}>{children}</SiteName>;
}
