import type { ReactNode } from 'react';
import { requireOffered } from '../_server/page';

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  requireOffered('soletra');
  return children;
}
