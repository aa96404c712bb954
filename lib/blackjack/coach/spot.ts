import { totalOf } from '../rules/rules';

/** The chart's sections. */
export const HAND_KINDS = ['hard', 'soft', 'pairs'] as const;
export type HandKind = (typeof HAND_KINDS)[number];

/** One cell of the chart. `row` is a total, or among the pairs a card's value. */
export type Spot = { kind: HandKind; row: number; up: number };

/** "h16v10". Records are keyed by it. */
export const spotKey = ({ kind, row, up }: Spot): string => `${kind.charAt(0)}${row}v${up}`;

export function spotOf(hand: readonly number[], up: number, maySplit: boolean): Spot {
  const { total, soft } = totalOf(hand);
  return maySplit
    ? { kind: 'pairs', row: hand[0] ?? 0, up }
    : { kind: soft ? 'soft' : 'hard', row: total, up };
}
