// What the turns so far say about the other hands.
import { type Card, suitIndex } from '../../cards/card';
import type { SeatId } from '../../cards/seating';
import type { Sight } from '../rules/round';
import { pointsOf, THIRTY_ONE } from '../rules/rules';

export type Rival = {
  seat: SeatId;
  /** The cards that it took from the discards and has not thrown, the latest last. */
  holds: Card[];
  /** The estimate of its total. */
  total: number;
  /** False for the knocker, and for a seat that has had its last turn. */
  playsAgain: boolean;
};

/** The average worth of three cards as dealt. */
const DEALT_TOTAL = 13.2;
/** Totals level off near here, because few cards still help and better hands knock. */
const PLATEAU = 28.5;
// Each of these is the share of the gap to the plateau that a turn closes, on average.
const DRAW_SHARE = 0.155;
/** A card is taken because it helps, and a high card helps more. This is for each of its points. */
const TAKE_SHARE_A_POINT = 0.052;
/** A knock changes no card, but shows that the hand is good. */
const KNOCK_SHARE = 0.8;
/** A turn still to come, which may be a draw or a take. */
const TURN_SHARE = 0.24;
/** The logistic curve's scale for a low estimate, which is out by about 4½ points (1.8 times this). */
const WIDEST_SPREAD = 2.6;
/** A high estimate has less room to be wrong. This is the scale for each point that it is short of 32. */
const SPREAD_A_POINT = 0.25;

const closer = (total: number, share: number): number => total + share * Math.max(0, PLATEAU - total);

const pointsInSuit = (cards: Card[], suit: number): number =>
  cards.reduce((sum, card) => (suitIndex(card) === suit ? sum + pointsOf(card) : sum), 0);

/** The other seats, beginning with the one that plays next. */
export function rivalsIn({ order, inTurn, turns }: Sight): Rival[] {
  const all = order.map((seat): Rival => ({ seat, holds: [], total: DEALT_TOTAL, playsAgain: true }));
  let hasKnock = false;
  turns.forEach((turn, index) => {
    const rival = all[index % all.length];
    if (!rival) return;
    hasKnock ||= turn.type === 'knock';
    rival.playsAgain = !hasKnock;
    if (turn.type === 'knock') rival.total = closer(rival.total, KNOCK_SHARE);
    if (turn.type !== 'draw' && turn.type !== 'take') return;
    if (rival.holds.includes(turn.threw)) rival.holds.splice(rival.holds.indexOf(turn.threw), 1);
    if (turn.type === 'draw') rival.total = closer(rival.total, DRAW_SHARE);
    else {
      rival.holds.push(turn.took);
      rival.total = Math.max(
        closer(rival.total, TAKE_SHARE_A_POINT * pointsOf(turn.took)),
        pointsInSuit(rival.holds, suitIndex(turn.took)),
      );
    }
  });
  const mine = order.indexOf(inTurn);
  return all.slice(mine + 1).concat(all.slice(0, mine));
}

/** The rivals' estimated totals after each that still plays has had `turns` more. */
export const totalsAfter = (rivals: Rival[], turns: number): number[] =>
  rivals.map(({ total, playsAgain }) => (playsAgain ? closer(total, 1 - (1 - TURN_SHARE) ** turns) : total));

/**
 * The chance that a total is below every rival's. Each rival's true total is taken to follow a logistic
 * curve around its estimate, independently of the others.
 */
export function chanceOfLowest(total: number, estimates: number[]): number {
  let chance = 1;
  for (const estimate of estimates) {
    const spread = Math.min(WIDEST_SPREAD, SPREAD_A_POINT * (THIRTY_ONE + 1 - estimate));
    chance /= 1 + Math.exp((total - estimate) / spread);
  }
  return chance;
}
