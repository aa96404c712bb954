import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { MissingPage } from '@/app/_site/frame/missing-page';

export const metadata: Metadata = { title: 'Página não encontrada' };

export default function NotFound(): ReactNode {
  return <MissingPage />;
}
