import type { ReactNode } from 'react';
import { formatNumber } from '@/app/_text/format';
import { placeText } from './words';

export type RankingRow = { id: number; place: number; name: string; points: number; detail: ReactNode };

export function Ranking({ rows, me }: { rows: RankingRow[]; me: number }): ReactNode {
  return (
    <ol className="ranking" aria-label="Classificação">
      {rows.map(({ id, place, name, points, detail }) => (
        <li className={id === me ? 'own' : undefined} key={id}>
          <span className={place === 1 ? 'place first' : 'place'}>{placeText(place)}</span>{' '}
          <p>
            <bdi>{name}</bdi> {id === me && <span className="soft">(você) </span>}
            <small>{detail}</small>
          </p>{' '}
          <b>
            {formatNumber(points)} <small>{points === 1 ? 'ponto' : 'pontos'}</small>
          </b>
        </li>
      ))}
    </ol>
  );
}
