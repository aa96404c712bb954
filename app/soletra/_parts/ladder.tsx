import { memo, type ReactNode } from 'react';
import { count } from '@/app/_text/format';
import { rankPoints } from '@/lib/games/soletra/ranks';
import type { Score } from '@/lib/games/soletra/score';
import { rankName } from './rank-names';

/** Every rank, from the top down, with the points that it takes in this puzzle. */
export const Ladder = memo(
  ({ rank, totalPoints }: Pick<Score, 'rank' | 'totalPoints'>): ReactNode => (
    <ol className="ladder" aria-label="Níveis" reversed>
      {[...rankPoints(totalPoints), totalPoints]
        .map((points, step) => (
          <li
            className={step < rank ? 'passed' : undefined}
            aria-current={step === rank || undefined}
            key={step}
          >
            {`${rankName(step)} `}
            <span>{count(points, 'ponto')}</span>
          </li>
        ))
        .reverse()}
    </ol>
  ),
);
