import type { SeatId } from './seating';

/** What the contract suite must be told about a card game. Each has one, as `contract-probe.ts` beside its rules. */
export type ContractProbe<State, Move> = {
  /** One of every move, legal now or not. */
  moves: Move[];
  /** Options worth trying, besides the defaults. */
  options: unknown[];
  /** The same game with another card in each place that `seat` may not see. */
  withOtherHiddenCards(state: State, seat: SeatId | null): State;
  /** Seeds that must not be in any view yet. */
  secrets(state: State): string[];
  /** How many rounds have been dealt and finished. */
  roundsEnded(state: State): number;
};
