// A drill's address holds the kind of hand (`tipo`) and a queue of hands to ask before any other (`fila`).
import { withQuery } from '@/app/_site/text/url';
import { missedSpots } from '@/lib/blackjack/coach/drill';
import { MISTAKES_KEPT } from '@/lib/blackjack/coach/notebook';
import { spotNamed } from '@/lib/blackjack/coach/question';
import { type HandKind, type Spot, spotKey } from '@/lib/blackjack/coach/spot';
import type { Mistake } from '@/lib/blackjack/rules/state';
import { DRILL_PATH } from '../paths';

type Drill = { tipo?: string; label: string; kind: HandKind | null };

const EVERY_HAND: Drill = { label: 'Todas', kind: null };

export const DRILLS: Drill[] = [
  EVERY_HAND,
  { tipo: 'duras', label: 'Sem ás', kind: 'hard' },
  { tipo: 'macias', label: 'Com ás', kind: 'soft' },
  { tipo: 'pares', label: 'Pares', kind: 'pairs' },
];

export const drillNamed = (tipo: string | undefined): Drill =>
  DRILLS.find((drill) => drill.tipo === tipo) ?? EVERY_HAND;

/** The most characters that are read of a queue: enough for the longest list of mistakes. */
export const QUEUE_LENGTH = MISTAKES_KEPT * 'h16v10-'.length;

export const queueText = (queue: Spot[]): string => queue.map(spotKey).join('-');

/** Anyone can edit the address, so what names no cell is skipped. */
export const queueIn = (text = ''): Spot[] =>
  text
    .slice(0, QUEUE_LENGTH)
    .split('-', MISTAKES_KEPT)
    .flatMap((key) => spotNamed(key) ?? []);

export const drillPath = ({ tipo }: Drill, queue: Spot[] = []): string =>
  withQuery(DRILL_PATH, { tipo, fila: queueText(queue) });

/** The drill that opens with the hands missed among these decisions, or null if it could ask none of them. */
export function drillOfMistakes(decisions: Mistake[]): string | null {
  const missed = missedSpots(decisions);
  return missed.length > 0 ? drillPath(EVERY_HAND, missed) : null;
}
