import { z } from 'zod';
import type { CardGame, MoveKind } from '../cards/card-game';
import { renamed } from '../cards/standings';
import { type Move, play, reseat, scoreOf, start, stop, waitingFor } from './rules/game';
import { MATCH_TARGETS, MAX_PLAYERS, MIN_PLAYERS, USUAL_MATCH_TARGET } from './rules/rules';
import { type State, trintaRecord } from './rules/state';
import { type View, view } from './rules/view';

const options = z.object({
  drawOrder: z.boolean().default(false),
  atOnce: z.boolean().default(false),
  target: z.literal(MATCH_TARGETS).nullable().default(USUAL_MATCH_TARGET),
});

export type Options = z.output<typeof options>;

const format1State = z.looseObject({ seats: z.array(z.looseObject({ id: z.int() })) }).nullable();

const KINDS: Record<Move['type'], MoveKind> = {
  keep: 'turn',
  swap: 'draw',
  'next-round': 'deal',
};

export const trintaEUm: CardGame<State, Move, View, Options> = {
  id: 'trinta-e-um',
  record: trintaRecord,
  options,
  seatLimits: { fewest: MIN_PLAYERS, most: MAX_PLAYERS, bots: true },
  hasHiddenHands: true,
  // Seats change only at the deal, so that a showdown or a final score stays as it was played.
  seatsChange: 'at-the-deal',
  start: (seats, chosen, seed) => start({ ...chosen, seats }, seed),
  optionsOf: ({ atOnce, rematchTarget }) => ({
    drawOrder: false,
    atOnce,
    target: MATCH_TARGETS.find((points) => points === rematchTarget) ?? null,
  }),
  play,
  kindOf: ({ type }) => KINDS[type],
  view,
  waitingFor,
  playSafely(state, seat) {
    const result = play(state, seat, { type: 'keep' });
    return result.ok ? result.state : state;
  },
  seats: ({ seats }) => seats.map(({ id, name, bot, points }) => ({ id, name, bot, stack: points })),
  reseat,
  scores: ({ seats, bench }) => [...seats, ...bench].map(scoreOf),
  rename: (state, nameOf) => ({
    ...state,
    seats: renamed(state.seats, nameOf),
    bench: renamed(state.bench, nameOf),
    hands: renamed(state.hands, nameOf),
    previous: renamed(state.previous, nameOf),
  }),
  isOver: ({ phase }) => phase === 'ended',
  stop,
  // Format 1 was always played in order and without a target, and only the table kept the points of those who left.
  fromFormat1Table(match, members) {
    const state = format1State.parse(match.state);
    const bench = members
      .filter(({ id, stack }) => stack !== null && !state?.seats.some((seat) => seat.id === id))
      .map(({ id, name, bot, stack }) => ({ id, name, bot, points: stack }));
    return {
      options: { ...match.options, atOnce: false, target: null },
      state: state && { ...state, bench },
    };
  },
};
