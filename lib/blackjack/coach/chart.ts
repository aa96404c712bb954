// Basic strategy for four decks, computed with Eric Farmer's analyser (github.com/possibly-wrong/blackjack).
import { type HandMove, totalOf, type Variant } from '../rules/rules';

/** Hit, stand, split, double or else hit, double or else stand, surrender or else hit, and see the total's row. */
export type ChartCell = 'H' | 'S' | 'P' | 'Dh' | 'Ds' | 'Rh' | '-';

/** `row` is a total, or among the pairs a card's value. The cells follow `UP_CARDS`. */
export type ChartRow = { row: number; cells: ChartCell[] };

export type Chart = { hard: ChartRow[]; soft: ChartRow[]; pairs?: ChartRow[] };

export const UP_CARDS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];

/** Each cell's moves, in order of preference. */
const CELL_MOVES: Record<ChartCell, HandMove[]> = {
  H: ['hit'],
  S: ['stand'],
  P: ['split'],
  Dh: ['double', 'hit'],
  Ds: ['double', 'stand'],
  Rh: ['surrender', 'hit'],
  '-': [],
};

const isCell = (text: string): text is ChartCell => text in CELL_MOVES;

const rowsOf = (lines: [number, string][]): ChartRow[] =>
  lines.map(([row, line]) => ({ row, cells: line.split(' ').filter(isCell) }));

export const CHARTS: Record<Variant, Chart> = {
  classica: {
    hard: rowsOf([
      [4, 'H  H  H  H  H  H  H  H  H  H'],
      [5, 'H  H  H  H  H  H  H  H  H  H'],
      [6, 'H  H  H  H  H  H  H  H  H  H'],
      [7, 'H  H  H  H  H  H  H  H  H  H'],
      [8, 'H  H  H  H  H  H  H  H  H  H'],
      [9, 'H  H  H  H  H  H  H  H  H  H'],
      [10, 'H  H  H  H  H  H  H  H  H  H'],
      [11, 'H  H  H  H  H  H  H  H  H  H'],
      [12, 'H  H  S  S  S  H  H  H  H  H'],
      [13, 'S  S  S  S  S  H  H  H  H  H'],
      [14, 'S  S  S  S  S  H  H  H  H  H'],
      [15, 'S  S  S  S  S  H  H  H  H  H'],
      [16, 'S  S  S  S  S  H  H  H  H  H'],
      [17, 'S  S  S  S  S  S  S  S  S  S'],
      [18, 'S  S  S  S  S  S  S  S  S  S'],
      [19, 'S  S  S  S  S  S  S  S  S  S'],
      [20, 'S  S  S  S  S  S  S  S  S  S'],
      [21, 'S  S  S  S  S  S  S  S  S  S'],
    ]),
    soft: rowsOf([
      [12, 'H  H  H  H  H  H  H  H  H  H'],
      [13, 'H  H  H  H  H  H  H  H  H  H'],
      [14, 'H  H  H  H  H  H  H  H  H  H'],
      [15, 'H  H  H  H  H  H  H  H  H  H'],
      [16, 'H  H  H  H  H  H  H  H  H  H'],
      [17, 'H  H  H  H  H  H  H  H  H  H'],
      [18, 'S  S  S  S  S  S  S  H  H  H'],
      [19, 'S  S  S  S  S  S  S  S  S  S'],
      [20, 'S  S  S  S  S  S  S  S  S  S'],
      [21, 'S  S  S  S  S  S  S  S  S  S'],
    ]),
  },
  cassino: {
    hard: rowsOf([
      [4, 'H  H  H  H  H  H  H  H  H  H'],
      [5, 'H  H  H  H  H  H  H  H  H  H'],
      [6, 'H  H  H  H  H  H  H  H  H  H'],
      [7, 'H  H  H  H  H  H  H  H  H  H'],
      [8, 'H  H  H  H  H  H  H  H  H  H'],
      [9, 'H  Dh Dh Dh Dh H  H  H  H  H'],
      [10, 'Dh Dh Dh Dh Dh Dh Dh Dh H  H'],
      [11, 'Dh Dh Dh Dh Dh Dh Dh Dh Dh H'],
      [12, 'H  H  S  S  S  H  H  H  H  H'],
      [13, 'S  S  S  S  S  H  H  H  H  H'],
      [14, 'S  S  S  S  S  H  H  H  H  H'],
      [15, 'S  S  S  S  S  H  H  H  Rh H'],
      [16, 'S  S  S  S  S  H  H  Rh Rh Rh'],
      [17, 'S  S  S  S  S  S  S  S  S  S'],
      [18, 'S  S  S  S  S  S  S  S  S  S'],
      [19, 'S  S  S  S  S  S  S  S  S  S'],
      [20, 'S  S  S  S  S  S  S  S  S  S'],
      [21, 'S  S  S  S  S  S  S  S  S  S'],
    ]),
    soft: rowsOf([
      [12, 'H  H  H  H  H  H  H  H  H  H'],
      [13, 'H  H  H  Dh Dh H  H  H  H  H'],
      [14, 'H  H  H  Dh Dh H  H  H  H  H'],
      [15, 'H  H  Dh Dh Dh H  H  H  H  H'],
      [16, 'H  H  Dh Dh Dh H  H  H  H  H'],
      [17, 'H  Dh Dh Dh Dh H  H  H  H  H'],
      [18, 'S  Ds Ds Ds Ds S  S  H  H  H'],
      [19, 'S  S  S  S  S  S  S  S  S  S'],
      [20, 'S  S  S  S  S  S  S  S  S  S'],
      [21, 'S  S  S  S  S  S  S  S  S  S'],
    ]),
    pairs: rowsOf([
      [2, 'P  P  P  P  P  P  -  -  -  -'],
      [3, 'P  P  P  P  P  P  -  -  -  -'],
      [4, '-  -  -  P  P  -  -  -  -  -'],
      [5, '-  -  -  -  -  -  -  -  -  -'],
      [6, 'P  P  P  P  P  -  -  -  -  -'],
      [7, 'P  P  P  P  P  P  -  -  -  -'],
      [8, 'P  P  P  P  P  P  P  P  P  P'],
      [9, 'P  P  P  P  P  -  P  P  -  -'],
      [10, '-  -  -  -  -  -  -  -  -  -'],
      [1, 'P  P  P  P  P  P  P  P  P  P'],
    ]),
  },
};

export function chartMove(
  variant: Variant,
  hand: readonly number[],
  up: number,
  legalMoves: readonly HandMove[],
): HandMove {
  const chart = CHARTS[variant];
  const moveIn = (rows: ChartRow[] | undefined, wanted: number | undefined): HandMove | undefined => {
    const cell = rows?.find(({ row }) => row === wanted)?.cells[UP_CARDS.indexOf(up)] ?? '-';
    return CELL_MOVES[cell].find((move) => legalMoves.includes(move));
  };
  const { total, soft } = totalOf(hand);
  const asPair = legalMoves.includes('split') ? moveIn(chart.pairs, hand[0]) : undefined;
  return asPair ?? moveIn(soft ? chart.soft : chart.hard, total) ?? 'stand';
}
