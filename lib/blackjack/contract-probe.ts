import { DECK_SIZE } from '../cards/card';
import type { ContractProbe } from '../cards/contract-probe';
import { type Move, roundUnderWay } from './rules/game';
import { HAND_MOVES } from './rules/rules';
import type { State } from './rules/state';

export const probe: ContractProbe<State, Move> = {
  moves: [
    ...[10, 500].map((amount): Move => ({ type: 'bet', amount })),
    ...[...HAND_MOVES, ...(['insure', 'decline', 'pass', 'restart'] as const)].map((type) => ({ type })),
    { type: 'training', on: true, counting: true },
  ],
  options: [{ variant: 'cassino' }],
  withOtherHiddenCards(state) {
    const round = roundUnderWay(state);
    const dealer = round?.dealer.map((card, index) => (index === 0 ? card : (card + 5) % DECK_SIZE));
    return round && dealer ? { ...state, round: { ...round, dealer } } : state;
  },
  secrets: ({ secret, shoe }) => [secret, shoe.seed],
  roundsEnded: (state) => state.roundsDealt - Number(roundUnderWay(state) !== null),
};
