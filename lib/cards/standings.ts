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
