import { withPositions } from '../positions';
import type { CardGame, NameOf, Score } from './card-game';
import type { SeatId } from './seating';

/** Equal scores share a position. */
export type Standing = Score & { position: number; hasLeft: boolean };

/** Everyone who has played, the best first. Every scoreboard, final screen and shared result uses this order. */
export function standingsOf(scores: Score[], present: { id: SeatId }[]): Standing[] {
  const played = scores.filter(({ rounds }) => rounds > 0);
  const rows = played.map((row) => ({ ...row, hasLeft: !present.some(({ id }) => id === row.seat) }));
  return withPositions(rows, ({ score }) => score);
}

export const leadersOf = (standings: Standing[]): Standing[] =>
  standings.filter(({ position }) => position === 1);

export const roundsIn = <State>(game: CardGame<State>, state: State): number =>
  Math.max(0, ...game.scores(state).map(({ rounds }) => rounds));

// The bench holds the seats that have left a game, so that they keep their scores.

export const BENCH_SIZE = 20;

/** Replaces the name of a member whom the table no longer stores. */
export const NO_NAME = '';

/**
 * Trims the bench without reordering it. Seats that never played go first and then the lowest scores, so the
 * winner is kept.
 */
export function trimBench<Seat>(leavers: Seat[], scoreOf: (seat: Seat) => Score): Seat[] {
  const kept = leavers
    .map((seat) => ({ ...scoreOf(seat), leaver: seat }))
    .sort((a, b) => Math.sign(b.rounds) - Math.sign(a.rounds) || b.score - a.score)
    .slice(0, BENCH_SIZE);
  return leavers.filter((seat) => kept.some(({ leaver }) => leaver === seat));
}

type Named = { name: string } & ({ id: SeatId } | { seat: SeatId });

export const renamed = <Row extends Named>(rows: Row[], nameOf: NameOf): Row[] =>
  rows.map((row) => ({ ...row, name: nameOf(seatOf(row), row.name) }));

const seatOf = (row: Named): SeatId => ('id' in row ? row.id : row.seat);
