import { isSameName, type Seating } from '@/lib/cards/seating';
import { reseat, roundUnderWay } from './game';
import type { State } from './state';

/** Chips follow the name. A new name in the first place takes over the first seat, which is the phone's owner's. */
function withKnownIds(seating: Seating[], state: State): Seating[] {
  const seats = [...state.seats, ...state.bench];
  const known = seating.map((one) => seats.find(({ name }) => isSameName(name, one.name))?.id);
  const [owner] = seats;
  if (owner && known[0] === undefined && !known.includes(owner.id)) known[0] = owner.id;
  const unused = Math.max(...seats.map(({ id }) => id)) + 1;
  return seating.map((one, place) => ({ ...one, id: known[place] ?? unused + place }));
}

/** Bets placed so far are handed back, so that changing the seats never deals a round. */
export function regroup(state: State, seating: Seating[]): State | null {
  if (roundUnderWay(state)) return null;
  const seats = state.seats.map((seat) => ({ ...seat, nextBet: null, verdict: null }));
  return reseat({ ...state, seats, round: null }, withKnownIds(seating, state));
}
