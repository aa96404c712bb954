import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { MissingPage } from '@/app/_site/frame/missing-page';
import { offeredGames } from './_faces';
import { leagueOf } from './turma/scene';

export const metadata: Metadata = { title: 'Página não encontrada' };

export default function NotFound(): ReactNode {
  const lead = leagueOf(offeredGames())?.lead;
  return <MissingPage daily={lead && { id: lead.game.id, name: lead.name }} />;
}
