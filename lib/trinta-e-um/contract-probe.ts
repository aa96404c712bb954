import { DECK_SIZE } from '../cards/card';
import type { ContractProbe } from '../cards/contract-probe';
import type { Move } from './rules/game';
import type { Hand, State } from './rules/state';

const another = (hand: Hand): Hand => ({
  ...hand,
  cards: hand.cards.map((card) => (card + 5) % DECK_SIZE),
  swap: hand.swap ? null : { index: 0, discard: 0 },
});

export const probe: ContractProbe<State, Move> = {
  moves: [
    { type: 'keep' },
    ...[0, 1, 2].map((index): Move => ({ type: 'swap', index })),
    { type: 'next-round' },
  ],
  options: [
    { drawOrder: true, target: null },
    { atOnce: true },
    { atOnce: true, drawOrder: true, target: 4 },
  ],
  withOtherHiddenCards: (state, seat) =>
    state.phase === 'playing'
      ? { ...state, hands: state.hands.map((hand) => (hand.seat === seat ? hand : another(hand))) }
      : state,
  secrets: ({ secret }) => [secret],
  roundsEnded: ({ deals, phase }) => deals - Number(phase === 'playing'),
};
