import type { ReactNode } from 'react';
import { count } from '@/app/_site/text/format';
import type { Score } from '@/lib/soletra/rules/score';
import { rankPoints } from '@/lib/soletra/rules/score';
import { rankName } from '../_puzzle/rank-names';

/** Every rank, from the top down, with the points that it takes in this puzzle. */
export function Ladder({ rank, totalPoints }: Pick<Score, 'rank' | 'totalPoints'>): ReactNode {
  return (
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
  );
}
