import type { CardGame, Score } from '../cards/card-game';
import type { SeatId } from '../cards/seating';

/** Equal scores share a place. */
export type Standing = Score & { place: number; hasLeft: boolean };

/** The one order behind every scoreboard, final screen and share: all who have played, the best first. */
export function standingsOf(scores: Score[], present: { id: SeatId }[]): Standing[] {
  const played = scores.filter(({ rounds }) => rounds > 0);
  return played
    .map((row) => ({
      ...row,
      place: 1 + played.filter(({ score }) => score > row.score).length,
      hasLeft: !present.some(({ id }) => id === row.seat),
    }))
    .sort((a, b) => a.place - b.place);
}

export const leadersOf = (standings: Standing[]): Standing[] => standings.filter(({ place }) => place === 1);

export const roundsIn = <State>(game: CardGame<State>, state: State): number =>
  Math.max(0, ...game.scores(state).map(({ rounds }) => rounds));
