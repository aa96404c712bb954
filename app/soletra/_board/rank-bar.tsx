import type { ReactNode } from 'react';
import { PERFECT_RANK, rankProgress, type Score } from '@/lib/soletra/rules/score';
import { rankName } from '../_puzzle/rank-names';

/** How far along the bar a score lies, from 0 to 1. Every rank has the same width. */
function shareOfBar(score: number, totalPoints: number): number {
  const { rank, shareOfNextRank } = rankProgress(score, totalPoints);
  return (rank + shareOfNextRank) / PERFECT_RANK;
}

type Props = { view: Score; friendScore?: number };

export function RankBar({ view: { rank, score, totalPoints }, friendScore }: Props): ReactNode {
  return (
    <span className="rank-track">
      <span
        className="rank-bar"
        role="progressbar"
        aria-label="Nível"
        aria-valuemax={PERFECT_RANK}
        aria-valuenow={rank}
        aria-valuetext={rankName(rank)}
      >
        <i style={{ transform: `scaleX(${shareOfBar(score, totalPoints).toFixed(3)})` }} />
      </span>
      {friendScore !== undefined && (
        <i
          className="friend-mark"
          style={{ left: `${(100 * shareOfBar(friendScore, totalPoints)).toFixed(1)}%` }}
        />
      )}
    </span>
  );
}
