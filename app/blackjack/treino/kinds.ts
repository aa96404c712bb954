import { withQuery } from '@/app/_site/text/url';
import type { HandKind } from '@/lib/blackjack/coach/spot';
import { DRILL_PATH } from '../paths';

type Drill = { tipo?: string; label: string; kind: HandKind | null };

const EVERY_HAND: Drill = { label: 'Todas', kind: null };

export const DRILLS: Drill[] = [
  EVERY_HAND,
  { tipo: 'duras', label: 'Duras', kind: 'hard' },
  { tipo: 'macias', label: 'Macias', kind: 'soft' },
  { tipo: 'pares', label: 'Pares', kind: 'pairs' },
];

export const drillNamed = (tipo: string | undefined): Drill =>
  DRILLS.find((drill) => drill.tipo === tipo) ?? EVERY_HAND;

export const drillPath = ({ tipo }: Drill): string => withQuery(DRILL_PATH, { tipo });
