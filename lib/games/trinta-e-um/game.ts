import { trimBench } from '@/lib/cards/bench';
import { type Card, cardValue, newDecks } from '@/lib/cards/card';
import type { Score } from '@/lib/cards/card-game';
import type { SeatId, Seating } from '@/lib/cards/seating';
import { nthSeed, type Seed, shuffled } from '@/lib/cards/shuffle';
import { accept, type Result, refuse } from '@/lib/result';
import { botSwap } from './bot';
import { DECKS, HAND_SIZE, MIN_PLAYERS, POINTS_FOR_A_WIN, winningHands } from './rules';
import type { Entrant, Hand, State } from './state';

export type Setup = { seats: Seating[]; drawOrder?: boolean };

export type Move =
  { type: 'keep' } | { type: 'swap'; place: number } | { type: 'next-round' | 'end' | 'rematch' };

export type Refusal = 'not-your-turn' | 'not-allowed' | 'too-few-players';

const ROUNDS_KEPT = 20;
const UNSHUFFLED = newDecks(DECKS);

/** The top of this round's pile: enough for every hand and every swap. */
export const pileOf = ({ secret, deals }: State, players: number): Card[] =>
  shuffled(UNSHUFFLED, nthSeed(secret, deals), players * (HAND_SIZE + 1));

export function start({ seats, drawOrder }: Setup, secret: Seed): State {
  const ordered = drawOrder ? shuffled(seats, nthSeed(secret, 0)) : seats;
  const scored = ordered.map(({ id, name, bot }) => ({ id, name, bot, points: 0, rounds: 0 }));
  return deal({
    secret,
    deals: 0,
    round: 0,
    phase: 'showdown',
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

const handInPlay = ({ phase, hands }: State): Hand | undefined =>
  phase === 'playing' ? hands.find(({ decided }) => !decided) : undefined;

export const waitingFor = (state: State): SeatId[] => [handInPlay(state)?.seat ?? []].flat();

function decide(state: State, hand: Hand, place: number | null): State {
  const { hands } = state;
  const discard = place === null ? undefined : hand.cards[place];
  let played: Hand = { ...hand, decided: true };
  if (place !== null && discard !== undefined) {
    const top = hands.length * HAND_SIZE + hands.filter(({ swap }) => swap).length;
    const drawn = pileOf(state, hands.length)[top] ?? discard;
    played = {
      ...played,
      cards: hand.cards.map((card, at) => (at === place ? drawn : card)),
      swap: { place, discard },
    };
  }
  return playBots({ ...state, hands: hands.map((other) => (other === hand ? played : other)) });
}

/** Bots play as soon as it is their turn, knowing only their own cards and how many play. */
function playBots(state: State): State {
  const hand = handInPlay(state);
  if (!hand) return showdown(state);
  const level = state.seats.find(({ id }) => id === hand.seat)?.bot;
  return level ? decide(state, hand, botSwap(level, hand.cards.map(cardValue), state.hands.length)) : state;
}

function showdown(state: State): State {
  const winners = winningHands(state.hands).map(({ seat }) => seat);
  return {
    ...state,
    phase: 'showdown',
    seats: state.seats.map((seat) =>
      winners.includes(seat.id) ? { ...seat, points: seat.points + POINTS_FOR_A_WIN } : seat,
    ),
    winners: [...state.winners, winners].slice(-ROUNDS_KEPT),
  };
}

export function play(state: State, seat: SeatId, move: Move): Result<State, Refusal> {
  if (!state.seats.some(({ id }) => id === seat)) return refuse('not-your-turn');
  if (move.type === 'keep' || move.type === 'swap') {
    const hand = handInPlay(state);
    if (hand?.seat !== seat) return refuse('not-your-turn');
    if (move.type === 'keep') return accept(decide(state, hand, null));
    return move.place in hand.cards ? accept(decide(state, hand, move.place)) : refuse('not-allowed');
  }
  if (state.phase !== (move.type === 'rematch' ? 'ended' : 'showdown')) return refuse('not-allowed');
  if (move.type === 'end') return accept({ ...state, phase: 'ended' });
  if (state.seats.length < MIN_PLAYERS) return refuse('too-few-players');
  if (move.type === 'next-round') return accept(deal(state));
  const seats = state.seats.map((one) => ({ ...one, points: 0, rounds: 0 }));
  return accept(deal({ ...state, round: 0, winners: [], seats, bench: [] }));
}

export const scoreOf = ({ id, name, points, rounds }: Entrant): Score => ({
  seat: id,
  name,
  score: points,
  rounds,
});

/** Changes who is playing. Those who stay or return keep their points. It has no effect during a round. */
export function reseat(state: State, seating: Seating[]): State {
  if (state.phase === 'playing') return state;
  const known = [...state.seats, ...state.bench];
  const seats = seating.map(({ id, name, bot, stack = 0 }) => {
    const { points = stack, rounds = 0 } = known.find((seat) => seat.id === id) ?? {};
    return { id, name, bot, points, rounds };
  });
  const leavers = known.filter(({ id }) => !seating.some((one) => one.id === id));
  return { ...state, seats, bench: trimBench(leavers, scoreOf) };
}
