import type { Seating } from '../../cards/seating';
import { isSameName } from '../../player/names';
import { reseat, roundUnderWay } from './game';
import type { Variant } from './rules';
import type { Seat, State } from './state';

/**
 * Seats are matched by name, so chips stay with a name. The unnamed solo player takes a new name typed for the
 * first seat.
 */
function withKnownIds(seating: Seating[], state: State): Seating[] {
  const seats = [...state.seats, ...state.bench];
  const unused = Math.max(...seats.map(({ id }) => id)) + 1;
  const unnamed = state.seats.find(({ name }) => name === '');
  // The exact spelling comes first, because a stored game may hold two names that read the same.
  const seatOf = (typed: string): Seat | undefined =>
    seats.find(({ name }) => name === typed) ?? seats.find(({ name }) => isSameName(name, typed));
  return seating.map((one, index) => {
    const known = seatOf(one.name) ?? (index === 0 ? unnamed : undefined);
    return { ...one, id: known?.id ?? unused + index };
  });
}

/** Bets placed so far are handed back, so that changing the seats never deals a round. */
function withSeats(state: State, seating: Seating[]): State {
  const seats = state.seats.map((seat) => ({ ...seat, nextBet: null, verdict: null }));
  return reseat({ ...state, seats, round: null }, withKnownIds(seating, state));
}

/** The variant cannot change once a bet is placed, because the bet was placed under its rules. */
function withVariant(state: State, variant: Variant): State | null {
  if (variant === state.variant) return state;
  return state.seats.some(({ nextBet }) => nextBet) ? null : { ...state, variant, round: null };
}

export function regroup(
  state: State,
  { seats, options }: { seats?: Seating[]; options?: { variant: Variant } },
): State | null {
  if (roundUnderWay(state)) return null;
  return withVariant(seats ? withSeats(state, seats) : state, options?.variant ?? state.variant);
}
