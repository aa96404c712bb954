import { z } from 'zod';
import type { CardGame, MoveKind } from '../cards/card-game';
import { renamed } from '../cards/standings';
import { type Move, play, playSafely, reseat, scoreOf, start, stop, waitingFor } from './rules/game';
import { MAX_PLAYERS, MIN_PLAYERS } from './rules/rules';
import { batidaRecord, livesOf, type State } from './rules/state';
import { type View, view } from './rules/view';

const KINDS: Record<Move['type'], MoveKind> = {
  draw: 'draw',
  take: 'draw',
  discard: 'turn',
  knock: 'turn',
  keep: 'turn',
  'next-round': 'deal',
};

export const batida: CardGame<State, Move, View, object> = {
  id: 'batida',
  record: batidaRecord,
  options: z.object({}),
  seatLimits: { fewest: MIN_PLAYERS, most: MAX_PLAYERS, bots: true },
  hasHiddenHands: true,
  seatsChange: 'at-the-rematch',
  start: (seats, _options, seed) => start(seats, seed),
  optionsOf: () => ({}),
  play,
  kindOf: ({ type }) => KINDS[type],
  view,
  waitingFor,
  playSafely,
  seats: ({ seats }) =>
    seats.map((seat) => ({ id: seat.id, name: seat.name, bot: seat.bot, stack: livesOf(seat) })),
  reseat,
  scores: (state) => state.seats.map((seat) => scoreOf(state, seat)),
  rename: (state, nameOf) => ({ ...state, seats: renamed(state.seats, nameOf) }),
  isOver: ({ isOver }) => isOver,
  stop,
};
