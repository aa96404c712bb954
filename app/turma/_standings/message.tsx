import type { ReactNode } from 'react';
import { whatsAppAddress } from '@/app/_site/share/share-text';
import { count } from '@/app/_site/text/format';
import { isolated } from '@/app/_site/text/names';
import { type Scene, turmaPath } from '../scene';
import { medalOrPosition } from '../wording';

export function SendStandings({ text }: { text: string }): ReactNode {
  return (
    <a className="button" href={whatsAppAddress(text)} target="_blank" rel="noreferrer">
      Mandar o placar no WhatsApp
    </a>
  );
}

const ROWS_SENT = 10;

/** The standings as a chat message. It holds no answer, and its link lets nobody in. */
export function standingsMessage(
  { roster, origin }: Scene,
  occasion: string,
  rows: { position: number; name: string; points: number }[],
  lastLine?: string,
): string {
  return [
    `${isolated(roster.title)} · ${occasion}`,
    ...rows
      .slice(0, ROWS_SENT)
      .map(
        ({ position, name, points }) =>
          `${medalOrPosition(position)} ${isolated(name)} · ${count(points, 'ponto')}`,
      ),
    rows.length > ROWS_SENT && `e mais ${rows.length - ROWS_SENT}`,
    lastLine,
    origin + turmaPath({ roster }),
  ]
    .filter(Boolean)
    .join('\n');
}
