import type { ReactNode } from 'react';
import { offeredGroups } from '@/app/_faces';
import { missingPage } from '@/app/_site/server/page';

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return offeredGroups() ? children : missingPage();
}
