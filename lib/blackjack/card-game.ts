import { z } from 'zod';
import type { CardGame } from '../cards/card-game';
import type { SeatId } from '../cards/seating';
import { renamed } from '../cards/standings';
import { adviceFor, type Lesson, playCoached } from './coach/coach';
import { type Count, countOf } from './coach/count';
import { type Move, play, reseat, roundUnderWay, start, waitingFor } from './rules/game';

import { withNewShoe } from './rules/round';
import { MAX_SEATS, VARIANTS } from './rules/rules';
import { blackjackRecord } from './rules/schema';
import { scoreOf } from './rules/settlement';
import type { State } from './rules/state';
import { type View, view } from './rules/view';

const options = z
  // Tables opened in format 1 call the variant `table`.
  .object({ variant: z.enum(VARIANTS).optional(), table: z.enum(VARIANTS).default('classica') })
  .transform(({ variant, table }) => ({ variant: variant ?? table }));

export type Options = z.output<typeof options>;

export type CoachedView = View & { advice: Lesson | null; count: Count | null };

const SAFE_MOVES = { settled: 'pass', insurance: 'decline', playing: 'stand' } as const;

/** Bypasses the coach, which should not judge a move that the player did not make. */
function playSafely(state: State, seat: SeatId): State {
  const type = SAFE_MOVES[state.round?.phase ?? 'settled'];
  const result = play(state, seat, { type });
  if (!result.ok) return state;
  const mayHaveSplitHands = type === 'stand' && result.state.round?.phase === 'playing';
  return mayHaveSplitHands ? playSafely(result.state, seat) : result.state;
}

/** Only the latest verdict is kept, because a screen has room for one. */
const withoutVerdicts = (state: State): State => ({
  ...state,
  seats: state.seats.map((seat) => ({ ...seat, verdict: null })),
});

/** The variant cannot change once a bet is placed, because the bet was placed under its rules. */
function choose(state: State, { variant }: Options): State | null {
  if (roundUnderWay(state)) return null;
  if (variant === state.variant) return state;
  return state.seats.some(({ nextBet }) => nextBet) ? null : { ...state, variant, round: null };
}

export const blackjack: CardGame<State, Move, CoachedView, Options> = {
  id: 'blackjack',
  record: blackjackRecord,
  options,
  seatLimits: { fewest: 1, most: MAX_SEATS, bots: false },
  soloSeats: [{ id: 0, name: '', bot: null }],
  hasHiddenHands: false,
  seatsChange: 'between-rounds',
  start: (seats, { variant }, seed) => start({ variant, seats }, seed),
  optionsOf: ({ variant }) => ({ variant }),
  play: (state, seat, move, hostsChoice) =>
    hostsChoice
      ? playCoached(state, seat, move.type === 'bet' ? { ...move, ...hostsChoice } : move)
      : playCoached(withoutVerdicts(state), seat, move),
  kindOf: ({ type }) => (type === 'training' ? 'setting' : 'turn'),
  view: (state, seat, withHint) => ({
    ...view(state, seat),
    advice: withHint && seat !== null ? adviceFor(state, seat) : null,
    count: state.seats.some(({ id, training, counting }) => id === seat && training && counting)
      ? countOf(state)
      : null,
  }),
  waitingFor,
  playSafely,
  seats: ({ seats }) => seats.map(({ id, name, chips }) => ({ id, name, bot: null, stack: chips })),
  reseat,
  choose,
  scores: (state) => [...state.seats, ...state.bench].map((seat) => scoreOf(state, seat)),
  rename: (state, nameOf) => ({
    ...state,
    seats: renamed(state.seats, nameOf),
    bench: renamed(state.bench, nameOf),
    round: state.round && { ...state.round, boxes: renamed(state.round.boxes, nameOf) },
  }),
  isOver: () => false,
  // The last shoe is retired, which reveals its seed so that players can check it.
  stop: (state) => (roundUnderWay(state) ? null : { ...state, ...withNewShoe(state) }),
};
