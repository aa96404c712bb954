import { type Card, cardValue, newDecks } from '../../cards/card';
import type { Score } from '../../cards/card-game';
import type { SeatId, Seating } from '../../cards/seating';
import { nthSeed, type Seed, shuffled } from '../../cards/shuffle';
import { trimBench } from '../../cards/standings';
import { accept, type Result, refuse } from '../../result';
import { botSwap } from '../bots/strategy';
import { contenders, DECKS, HAND_SIZE, MIN_PLAYERS, POINTS_FOR_A_WIN, winningHands } from './rules';
import type { Entrant, Hand, State } from './state';

export type Setup = { seats: Seating[]; drawOrder?: boolean; atOnce?: boolean; target?: number | null };

export type Move = { type: 'keep' } | { type: 'swap'; index: number } | { type: 'next-round' };

export type Refusal = 'not-your-turn' | 'not-allowed' | 'too-few-players';

const ROUNDS_KEPT = 20;
const UNSHUFFLED = newDecks(DECKS);

/** The top of this round's pile: enough for every hand and every swap. */
export const pileOf = ({ secret, deals }: State, players: number): Card[] =>
  shuffled(UNSHUFFLED, nthSeed(secret, deals), players * (HAND_SIZE + 1));

export function start({ seats, drawOrder, atOnce = false, target = null }: Setup, secret: Seed): State {
  const ordered = drawOrder ? shuffled(seats, nthSeed(secret, 0)) : seats;
  const scored = ordered.map(({ id, name, bot }) => ({ id, name, bot, points: 0, rounds: 0 }));
  return deal({
    secret,
    deals: 0,
    round: 0,
    phase: 'showdown',
    atOnce,
    target,
    rematchTarget: target,

    seats: scored,
    bench: [],
    hands: [],
    previous: [],
    winners: [],
  });
}

function deal(before: State): State {
  const seats = before.seats.map((seat) => ({ ...seat, rounds: seat.rounds + 1 }));
  const state = { ...before, seats, deals: before.deals + 1, round: before.round + 1 };
  const pile = pileOf(state, state.seats.length);
  const hands = state.seats.map(({ id, name }, order) => {
    const cards = pile.slice(order * HAND_SIZE, (order + 1) * HAND_SIZE);
    return { seat: id, name, cards, decided: false, swap: null };
  });
  return playBots({ ...state, phase: 'playing', hands, previous: before.round > 0 ? before.hands : [] });
}

function handsInPlay({ phase, hands, atOnce }: State): Hand[] {
  const undecided = phase === 'playing' ? hands.filter(({ decided }) => !decided) : [];
  return atOnce ? undecided : undecided.slice(0, 1);
}

export const waitingFor = (state: State): SeatId[] => handsInPlay(state).map(({ seat }) => seat);

/**
 * When all choose at once, each seat has a reserved card, so what it draws does not depend on timing or on
 * others' choices.
 */
function cardToDraw(state: State, hand: Hand): Card | undefined {
  const { hands, atOnce } = state;
  const depth = atOnce ? hands.indexOf(hand) : hands.filter(({ swap }) => swap).length;
  return pileOf(state, hands.length)[hands.length * HAND_SIZE + depth];
}

function decide(state: State, hand: Hand, index: number | null): State {
  const { hands } = state;
  const discard = index === null ? undefined : hand.cards[index];
  let played: Hand = { ...hand, decided: true };
  if (index !== null && discard !== undefined) {
    const drawn = cardToDraw(state, hand) ?? discard;
    played = {
      ...played,
      cards: hand.cards.map((card, at) => (at === index ? drawn : card)),
      swap: { index, discard },
    };
  }
  return playBots({ ...state, hands: hands.map((other) => (other === hand ? played : other)) });
}

/** Bots play as soon as it is their turn, knowing only their own cards and how many play. */
function playBots(state: State): State {
  const hands = handsInPlay(state);
  if (hands.length === 0) return showdown(state);
  for (const hand of hands) {
    const level = state.seats.find(({ id }) => id === hand.seat)?.bot;
    if (level) return decide(state, hand, botSwap(level, hand.cards.map(cardValue), state.hands.length));
  }
  return state;
}

function showdown(state: State): State {
  const winners = winningHands(state.hands).map(({ seat }) => seat);
  const isWon = contenders(state.seats, state.target).some(({ id }) => winners.includes(id));
  return {
    ...state,
    phase: isWon ? 'ended' : 'showdown',
    seats: state.seats.map((seat) =>
      winners.includes(seat.id) ? { ...seat, points: seat.points + POINTS_FOR_A_WIN } : seat,
    ),
    winners: [...state.winners, winners].slice(-ROUNDS_KEPT),
  };
}

export function play(state: State, seat: SeatId, move: Move): Result<State, Refusal> {
  if (!state.seats.some(({ id }) => id === seat)) return refuse('not-your-turn');
  if (move.type === 'keep' || move.type === 'swap') {
    const hand = handsInPlay(state).find((one) => one.seat === seat);
    if (!hand) return refuse('not-your-turn');
    if (move.type === 'keep') return accept(decide(state, hand, null));
    return move.index in hand.cards ? accept(decide(state, hand, move.index)) : refuse('not-allowed');
  }
  if (state.phase !== 'showdown') return refuse('not-allowed');
  return state.seats.length < MIN_PLAYERS ? refuse('too-few-players') : accept(deal(state));
}

/** A round that is cut short does not count, and its hands are never shown. */
export function stop(state: State): State {
  if (state.phase !== 'playing') return state;
  const seats = state.seats.map((seat) => ({ ...seat, rounds: seat.rounds - 1 }));
  return { ...state, phase: 'showdown', round: state.round - 1, seats, hands: state.previous, previous: [] };
}

export const scoreOf = ({ id, name, points, rounds }: Entrant): Score => ({
  seat: id,
  name,
  score: points,
  rounds,
});

/** Changes who is playing. Those who stay or return keep their points. It has no effect during a round. */
export function reseat(state: State, seating: Seating[]): State {
  if (state.phase !== 'showdown') return state;
  const known = [...state.seats, ...state.bench];
  const seats = seating.map(({ id, name, bot, stack = 0 }) => {
    const { points = stack, rounds = 0 } = known.find((seat) => seat.id === id) ?? {};
    return { id, name, bot, points, rounds };
  });
  const leavers = known.filter(({ id }) => !seating.some((one) => one.id === id));
  return { ...state, seats, bench: trimBench(leavers, scoreOf) };
}
