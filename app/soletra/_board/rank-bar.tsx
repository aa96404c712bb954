import type { ReactNode } from 'react';
import type { Score } from '@/lib/soletra/rules/score';
import { PERFECT_RANK } from '@/lib/soletra/rules/score';
import { rankName } from '../_puzzle/rank-names';

export function RankBar({ view: { rank, shareOfNextRank } }: { view: Score }): ReactNode {
  return (
    <span
      className="rank-bar"
      role="progressbar"
      aria-label="Nível"
      aria-valuemax={PERFECT_RANK}
      aria-valuenow={rank}
      aria-valuetext={rankName(rank)}
    >
      <i style={{ transform: `scaleX(${((rank + shareOfNextRank) / PERFECT_RANK).toFixed(3)})` }} />
    </span>
  );
}
