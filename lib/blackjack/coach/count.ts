import { ACE, type Card, cardValue, DECK_SIZE, TEN } from '../../cards/card';
import { roundUnderWay } from '../rules/game';
import { dealingOrder, SHOE_SIZE } from '../rules/shoe';
import type { State } from '../rules/state';
import { discardsOf } from '../rules/view';

/** Hi-Lo. `perDeck` is the true count: the running count for each deck not yet seen. */
export type Count = { running: number; perDeck: number };

function hiLo(card: Card): number {
  const value = cardValue(card);
  return value === ACE || value === TEN ? -1 : Number(value <= 6);
}

/** The cards of this shoe that have been shown, and so never the hole card of a round under way. */
function seenCards(state: State): Card[] {
  const round = roundUnderWay(state);
  if (!round) return dealingOrder(state.shoe, state.shoe.dealt);
  const held = round.boxes.flatMap(({ hands }) => hands.flatMap(({ cards }) => cards));
  return [...discardsOf(state), ...held, ...round.dealer.slice(0, 1)];
}

export function countOf(state: State): Count {
  const seen = seenCards(state);
  const running = seen.reduce((sum, card) => sum + hiLo(card), 0);
  return { running, perDeck: (running * DECK_SIZE) / (SHOE_SIZE - seen.length) };
}
