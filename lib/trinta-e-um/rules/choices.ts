/** Each choice's share of wins, a k-way tie counting 1/k. `swaps` goes by place in the hand. */
export type WinChances = { keep: number; swaps: number[] };

/** The place to swap, or null to keep. Of equal cards, the first goes. */
export function bestChoice({ keep, swaps }: WinChances): number | null {
  const best = Math.max(...swaps);
  return best > keep ? swaps.indexOf(best) : null;
}
