import type { Score } from '../cards/card-game';

/** Equal scores share a place. */
export type Standing = Score & { place: number };

/** The one order behind every scoreboard, final screen and share: the best first. */
export const standingsOf = (scores: Score[]): Standing[] =>
  scores
    .map((row) => ({ ...row, place: 1 + scores.filter(({ score }) => score > row.score).length }))
    .sort((a, b) => a.place - b.place);

export const leadersOf = (standings: Standing[]): Standing[] => standings.filter(({ place }) => place === 1);
