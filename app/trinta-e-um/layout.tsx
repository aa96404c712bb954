import type { ReactNode } from 'react';
import { Styles } from '@/app/_styles/styles';
import { sectionMetadata } from '../_share/section-metadata';

export const generateMetadata = sectionMetadata(
  'trinta-e-um',
  'Trinta e Um',
  'Três cartas e uma troca: quem chega mais perto de 31? De 2 a 10 jogadores, com gente ou robôs.',
);

export default function TrintaEUmLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <Styles sheet="trinta-e-um" />
      {children}
    </>
  );
}
