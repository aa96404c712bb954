import type { Card } from '../cards/card';
import type { ContractProbe } from '../cards/contract-probe';
import type { Move } from './rules/game';
import type { State } from './rules/state';

export const probe: ContractProbe<State, Move> = {
  moves: [
    ...(['draw', 'take', 'knock', 'keep', 'next-round'] as const).map((type) => ({ type })),
    ...[0, 1, 2, 3].map((index): Move => ({ type: 'discard', index })),
  ],
  options: [],
  // Every hidden card moves along by one place, so the deck stays whole.
  withOtherHiddenCards(state, seat) {
    const { round } = state;
    if (!round) return state;
    const hidden = [...round.hands.flatMap((hand) => (hand.seat === seat ? [] : hand.cards)), ...round.pile];
    const next = (card: Card): Card => hidden[(hidden.indexOf(card) + 1) % hidden.length] ?? card;
    const hands = round.hands.map((hand) =>
      hand.seat === seat ? hand : { ...hand, cards: hand.cards.map(next) },
    );
    return { ...state, round: { ...round, hands, pile: round.pile.map(next) } };
  },
  secrets: ({ secret }) => [secret],
  roundsEnded: ({ deals, round }) => deals - Number(round !== null),
};
