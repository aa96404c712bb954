import type { SeatId } from './seating';

/**
 * What the contract suite needs to test a card game. Each game exports one as `probe` from `lib/GAME/contract-
 * probe.ts`.
 */
export type ContractProbe<State, Move> = {
  /** One of every move, legal now or not. */
  moves: Move[];
  /** Options worth trying, besides the defaults. */
  options: unknown[];
  /** The same state, with every card that `seat` may not see replaced by another. */
  withOtherHiddenCards(state: State, seat: SeatId | null): State;
  /** Seeds that must not be in any view yet. */
  secrets(state: State): string[];
  /** How many rounds have been dealt and finished. */
  roundsEnded(state: State): number;
};
