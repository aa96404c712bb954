import { withPositions } from '../positions';
import type { CardGame, Score } from './card-game';
import type { SeatId } from './seating';


/** Equal scores share a position. */
export type Standing = Score & { position: number; hasLeft: boolean };

/** The one order behind every scoreboard, final screen and share: all who have played, the best first. */
export function standingsOf(scores: Score[], present: { id: SeatId }[]): Standing[] {
  const played = scores.filter(({ rounds }) => rounds > 0);
  const rows = played.map((row) => ({ ...row, hasLeft: !present.some(({ id }) => id === row.seat) }));
  return withPositions(rows, ({ score }) => score);
}

export const leadersOf = (standings: Standing[]): Standing[] =>
  standings.filter(({ position }) => position === 1);

export const roundsIn = <State>(game: CardGame<State>, state: State): number =>
  Math.max(0, ...game.scores(state).map(({ rounds }) => rounds));

// What a game remembers of those who have left it.

export const BENCH_SIZE = 20;

/** The name of someone whom a table has forgotten. */
export const NO_NAME = '';

/** Keeps the order. Those who never played make room first and then the lowest scores, so the winner stays true. */
export function trimBench<Seat>(leavers: Seat[], scoreOf: (seat: Seat) => Score): Seat[] {
  const kept = leavers
    .map((seat) => ({ ...scoreOf(seat), leaver: seat }))
    .sort((a, b) => Math.sign(b.rounds) - Math.sign(a.rounds) || b.score - a.score)
    .slice(0, BENCH_SIZE);
  return leavers.filter((seat) => kept.some(({ leaver }) => leaver === seat));
}

type Named = { name: string } & ({ id: SeatId } | { seat: SeatId });

export const keepNames = <Row extends Named>(rows: Row[], named: SeatId[]): Row[] =>
  rows.map((row) => (named.includes(seatOf(row)) ? row : { ...row, name: NO_NAME }));

const seatOf = (row: Named): SeatId => ('id' in row ? row.id : row.seat);
