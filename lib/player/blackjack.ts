import { isSameName, type SeatId, type Seating } from '../cards/seating';
import type { Seed } from '../cards/shuffle';
import { playCoached } from '../games/blackjack/coach';
import { type Move, type Refusal, reseat, roundUnderWay, start, waitingFor } from '../games/blackjack/game';
import { blackjackSchema } from '../games/blackjack/schema';
import type { State } from '../games/blackjack/state';
import { accept, refuse } from '../result';
import { phoneGame, playOnPhone } from './phone-game';
import type { Player } from './player';

export const BLACKJACK = phoneGame('blackjack', blackjackSchema);

/** A newcomer's game: one seat, which needs no name while it plays alone. */
export const soloBlackjack = (seed: Seed): State =>
  start({ table: 'classica', seats: [{ id: 0, name: '', bot: null }] }, seed);

/** Around one phone, the seats decide one after another. */
export const seatHoldingPhone = (state: State): SeatId => waitingFor(state)[0] ?? 0;

type Outcome = Promise<Refusal | 'stale' | null>;

export function playBlackjack(player: Player, decisions: number, move: Move): Outcome {
  return playOnPhone(player, BLACKJACK, decisions, (saved, seed) => {
    const state = saved ?? soloBlackjack(seed);
    // One screen has room for the latest verdict only.
    const seats = state.seats.map((seat) => ({ ...seat, verdict: null }));
    return playCoached({ ...state, seats }, seatHoldingPhone(state), move);
  });
}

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
export function seatBlackjack(player: Player, decisions: number, seating: Seating[]): Outcome {
  return playOnPhone<State, Refusal>(player, BLACKJACK, decisions, (saved, seed) => {
    const state = saved ?? soloBlackjack(seed);
    if (roundUnderWay(state)) return refuse('not-allowed');
    const seats = state.seats.map((seat) => ({ ...seat, nextBet: null, verdict: null }));
    return accept(reseat({ ...state, seats, round: null }, withKnownIds(seating, state)));
  });
}
