import type { ReactNode } from 'react';
import { count } from '@/app/_text/format';
import { PERFECT_RANK } from '@/lib/games/soletra/ranks';
import type { Score } from '@/lib/games/soletra/score';
import { rankName } from './rank-names';

export function RankBar({ view }: { view: Score }): ReactNode {
  const { rank, pointsToNext } = view;
  return (
    <div className="rank">
      <strong>{rankName(rank)}</strong>{' '}
      {pointsToNext !== null && !view.ended && (
        <span>
          {count(pointsToNext, 'ponto')} para {rankName(rank + 1)}
        </span>
      )}
      <div
        role="progressbar"
        aria-label="Nível"
        aria-valuemax={PERFECT_RANK}
        aria-valuenow={rank}
        aria-valuetext={rankName(rank)}
      >
        <i style={{ width: `${((100 * (rank + view.shareOfNextRank)) / PERFECT_RANK).toFixed(1)}%` }} />
      </div>
    </div>
  );
}
