import type { Score } from '../../cards/card-game';
import type { SeatId } from '../../cards/seating';
import { waitingFor } from './game';
import { handTotal, POINTS_FOR_A_WIN } from './rules';
import type { Hand, Seat, State } from './state';

export type HandView = Hand & { total: number };

export type View = {
  round: number;
  phase: State['phase'];
  seats: (Seat & { decided: boolean })[];
  winners: SeatId[][];
  atOnce: boolean;
  target: number | null;

  /** Who may choose now, in order. */
  waitingFor: SeatId[];
  me: SeatId | null;
  /** Null for a spectator. */
  own: HandView | null;
  /** Every hand, from the showdown on. */
  shown: HandView[];
  previous: HandView[];
};

const handView = ({ seat, name, cards, decided, swap }: Hand): HandView => ({
  seat,
  name,
  cards,
  decided,
  swap,
  total: handTotal(cards),
});

/** Before the showdown others' hands are hidden, and so is whether they swapped, which would tell of their cards. */
export function view(state: State, seat: SeatId | null): View {
  const handOf = (id: SeatId | null): Hand | undefined => state.hands.find((hand) => hand.seat === id);
  const own = handOf(seat);
  return {
    round: state.round,
    phase: state.phase,
    seats: state.seats.map(({ id, name, bot, points }) => ({
      id,
      name,
      bot,
      points,
      decided: handOf(id)?.decided ?? false,
    })),
    winners: state.winners,
    atOnce: state.atOnce,
    target: state.target,

    waitingFor: waitingFor(state),
    me: state.seats.some(({ id }) => id === seat) ? seat : null,
    own: own ? handView(own) : null,
    shown: state.phase === 'playing' ? [] : state.hands.map(handView),
    previous: state.previous.map(handView),
  };
}

/** The seats without this round's points, for whoever is still looking at the round's last card. */
export function seatsBeforeShowdown({ seats, phase, winners }: View): View['seats'] {
  const won = phase === 'playing' ? [] : (winners.at(-1) ?? []);
  return seats.map((seat) =>
    won.includes(seat.id) ? { ...seat, points: seat.points - POINTS_FOR_A_WIN } : seat,
  );
}

/** The seats, those who have left included, with the points that they had after the round before this one. */
export function seatsAfterPrevious(view: View, standings: Score[]): Pick<Seat, 'id' | 'points'>[] {
  const won = view.phase === 'playing' ? [] : (view.winners.at(-1) ?? []);
  return standings.map(({ seat, score }) => ({
    id: seat,
    points: score - (won.includes(seat) ? POINTS_FOR_A_WIN : 0),
  }));
}
