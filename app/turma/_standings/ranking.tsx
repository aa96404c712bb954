import type { ReactNode } from 'react';
import { formatNumber } from '@/app/_site/text/format';
import { positionText } from '../wording';

/** `position` is null for someone with no result in the leading game. `aside` is a column before the points. */
export type RankingRow = {
  id: number;
  position: number | null;
  name: string;
  points: number;
  detail: ReactNode;
  aside?: ReactNode;
};

export function Ranking({ rows, me }: { rows: RankingRow[]; me: number }): ReactNode {
  return (
    <ol className="ranking" aria-label="Classificação">
      {rows.map(({ id, position, name, points, detail, aside }) => (
        <li className={id === me ? 'own' : undefined} key={id}>
          <span className={position === 1 ? 'position first' : 'position'}>
            {position === null ? '–' : positionText(position)}
          </span>{' '}
          <p>
            <bdi translate="no">{name}</bdi> {id === me && <span className="soft">(você) </span>}
            <small>{detail}</small>
          </p>{' '}
          {aside}
          <b>
            {formatNumber(points)} <small>{points === 1 ? 'ponto' : 'pontos'}</small>
          </b>
        </li>
      ))}
    </ol>
  );
}

type Step = { href: string; label: string } | null;

const arrow = (step: Step, symbol: string): ReactNode =>
  step ? (
    <a className="tool" href={step.href} aria-label={step.label} title={step.label}>
      {symbol}
    </a>
  ) : (
    <span className="tool" />
  );

/** A heading with links to the previous and the next day or week. */
export function Stepper({ title, back, on }: { title: string; back: Step; on: Step }): ReactNode {
  return (
    <div className="stepper">
      {arrow(back, '←')}
      <h2>{title}</h2>
      {arrow(on, '→')}
    </div>
  );
}
