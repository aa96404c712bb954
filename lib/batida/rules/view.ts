import type { SeatId, Seating } from '../../cards/seating';
import { type Advice, strongAdvice } from '../bots/strong';
import { type Sight, sightOf } from './round';
import { livesOf, type Showdown, type State } from './state';

export type SeatView = Seating & { lives: number; losses: number[] };

export type View = {
  round: number;
  seats: SeatView[];
  /** Null for a spectator. Someone who is out still has their seat. */
  me: SeatId | null;
  /** Null between rounds. */
  sight: Sight | null;
  /** The round that has just ended or, during a round, the one before. */
  showdown: Showdown | null;
  hint: Advice | null;
};

export function view(state: State, seat: SeatId | null, withHint: boolean): View {
  const sight = state.round && sightOf(state.round, seat);
  return {
    round: state.deals,
    seats: state.seats.map((one) => ({
      id: one.id,
      name: one.name,
      bot: one.bot,
      lives: livesOf(one),
      losses: one.losses,
    })),
    me: state.seats.some(({ id }) => id === seat) ? seat : null,
    sight,
    showdown: state.showdown,
    hint: withHint && sight?.inTurn === seat ? strongAdvice(sight) : null,
  };
}
