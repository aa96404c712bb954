// A match: rounds, lives, and the bots' turns in between.
import type { Score } from '../../cards/card-game';
import type { SeatId, Seating } from '../../cards/seating';
import { nthSeed, type Seed } from '../../cards/shuffle';
import { accept, type Result, refuse } from '../../result';
import { botMove } from '../bots/bots';
import {
  choicesIn,
  dealRound,
  endingOf,
  handInTurn,
  knockerOf,
  playTurn,
  sightOf,
  type TurnMove,
  type TurnRefusal,
} from './round';
import { discardsFrom, HAND_SIZE, LIVES, livesLost } from './rules';
import { livesOf, type Round, type Seat, type Showdown, type State } from './state';

export type Move = TurnMove | { type: 'next-round' };

export type Refusal = TurnRefusal | 'not-your-turn';

const isIn = (seat: Seat): boolean => livesOf(seat) > 0;

const isPersonIn = (seat: Seat): boolean => isIn(seat) && !seat.bot;

const withLosses = (seat: Seat, lost: number, round: number): Seat => ({
  ...seat,
  losses: [...seat.losses, ...Array<number>(lost).fill(round)].slice(0, LIVES),
});

export function start(seating: Seating[], secret: Seed): State {
  const seats = seating.map(({ id, name, bot }) => ({ id, name, bot, losses: [], hasLeft: false }));
  return carryOn(deal({ secret, deals: 0, seats, round: null, showdown: null, isOver: false }));
}

/** The first to play is the next seat with a life after the one that began the last round. */
function deal(state: State): State {
  const { seats, secret, showdown } = state;
  const first = seats.findIndex(({ id }) => id === showdown?.hands[0]?.seat) + 1;
  const order = [...seats.slice(first), ...seats.slice(0, first)].filter(isIn).map(({ id }) => id);
  const deals = state.deals + 1;
  return { ...state, deals, round: dealRound(order, nthSeed(secret, deals)) };
}

function settle(state: State, { hands, turns }: Round, ending: Showdown['ending']): State {
  const lost = livesLost(hands, knockerOf(turns));
  const lostBy = (id: SeatId): number => lost[hands.findIndex(({ seat }) => seat === id)] ?? 0;
  const after = state.seats.map((seat) => withLosses(seat, lostBy(seat.id), state.deals));
  const isVoid = !after.some(isIn);
  const seats = isVoid ? state.seats : after;
  const livesIn = (all: Seat[], seat: SeatId): number =>
    all.filter(({ id }) => id === seat).map(livesOf)[0] ?? 0;
  const shown = hands.map((hand) => {
    const lives = livesIn(seats, hand.seat);
    return { ...hand, lives, lost: livesIn(state.seats, hand.seat) - lives };
  });
  const showdown = { round: state.deals, ending, hands: shown, turns: turns.slice(-hands.length), isVoid };
  return { ...state, seats, round: null, showdown };
}

/** Plays the bots' turns, until a person must decide or the round is settled. */
function playBots(state: State): State {
  for (let { round } = state; round; ) {
    const ending = endingOf(round);
    if (ending) return settle(state, round, ending);
    const { seat } = handInTurn(round);
    const level = state.seats.find(({ id }) => id === seat)?.bot;
    if (!level) return { ...state, round };
    const played = playTurn(round, botMove(level, sightOf(round, seat)));
    if (!played.ok) throw new RangeError(`A bot's move was refused: ${played.refusal}.`);
    round = played.state;
  }
  return state;
}

const isDecided = ({ seats }: State): boolean => seats.filter(isIn).length <= 1;

/** Goes on until a person is needed. With no person left in, the bots play the match out. */
function carryOn(before: State): State {
  let state = playBots(before);
  if (state.round) return state;
  const lastSeen = state.seats.some(({ bot }) => !bot) ? state.showdown : null;
  while (!isDecided(state) && !state.seats.some(isPersonIn)) state = playBots(deal(state));
  return { ...state, showdown: lastSeen ?? state.showdown, isOver: isDecided(state) };
}

/** Those who have left give up their lives. If nobody else has any, the match ends as it stands. */
function nextRound(before: State): State {
  const seats = before.seats.map((seat) => (seat.hasLeft ? withLosses(seat, LIVES, before.deals) : seat));
  if (!seats.some(isIn)) return { ...before, isOver: true };
  const state = { ...before, seats };
  return carryOn(isDecided(state) || !seats.some(isPersonIn) ? state : deal(state));
}

export const waitingFor = ({ round }: State): SeatId[] => (round ? [handInTurn(round).seat] : []);

export function play(state: State, seat: SeatId, move: Move): Result<State, Refusal> {
  const { round } = state;
  if (move.type === 'next-round')
    return round || state.isOver ? refuse('not-allowed') : accept(nextRound(state));
  if (!round || handInTurn(round).seat !== seat) return refuse('not-your-turn');
  const played = playTurn(round, move);
  return played.ok ? accept(carryOn({ ...state, round: played.state })) : played;
}

/** An absent seat keeps its hand: it throws the card that it draws. One that had already drawn keeps its best three. */
export function playSafely(state: State, seat: SeatId): State {
  if (!state.round) return state;
  const [first] = choicesIn(state.round);
  const [best] = discardsFrom(handInTurn(state.round).cards, state.round.taken);
  const moves: Move[] =
    first === 'discard'
      ? [{ type: 'discard', index: best?.index ?? 0 }]
      : first === 'keep'
        ? [{ type: 'keep' }]
        : [{ type: 'draw' }, { type: 'discard', index: HAND_SIZE }];
  return moves.reduce((before, move) => {
    const result = play(before, seat, move);
    return result.ok ? result.state : before;
  }, state);
}

/** Lives are handed out only at the start, so nobody joins. It only notes who has left. */
export const reseat = (state: State, seating: Seating[]): State =>
  state.round
    ? state
    : {
        ...state,
        seats: state.seats.map((seat) => ({ ...seat, hasLeft: !seating.some(({ id }) => id === seat.id) })),
      };

/** A round that is cut short does not count, and its hands are never shown. */
export const stop = (state: State): State =>
  state.round ? { ...state, round: null, deals: state.deals - 1 } : state;

/** Lives rank those who are in. Below them, whoever went out later ranks higher. */
export function scoreOf({ deals }: State, seat: Seat): Score {
  const rounds = isIn(seat) ? deals : (seat.losses.at(-1) ?? 0);
  return { seat: seat.id, name: seat.name, score: isIn(seat) ? livesOf(seat) : rounds - deals, rounds };
}
