import { cardValue } from '../../cards/card';
import type { SeatId, Seating } from '../../cards/seating';
import type { Seed } from '../../cards/shuffle';
import { trimBench } from '../../cards/standings';
import { accept, type Result, refuse } from '../../result';
import { handInPlay, legalMoves } from './hand';
import { advance, type Draft, dealIfReady, decideInsurance, playHand } from './round';
import {
  BET_STEP,
  type BetFault,
  betFault,
  FIRST_BET,
  MIN_BET,
  RULES,
  STARTING_CHIPS,
  type Variant,
} from './rules';
import { NO_RUNS } from './run';
import { scoreOf } from './settlement';
import { type NextCard, newShoe, nextCard } from './shoe';
import type { Choice, Round, Seat, State } from './state';

export type Setup = { variant: Variant; seats: Seating[] };

export type Move =
  /** The round's first bet may choose the variant. */
  | { type: 'bet'; amount: number; variant?: Variant }
  | { type: 'pass' }
  | { type: 'restart' }
  | { type: 'training'; on: boolean; counting?: boolean }
  | { type: Choice };

export type Refusal = BetFault | 'not-your-turn' | 'not-allowed';

const newSeat = ({ id, name, stack = STARTING_CHIPS }: Seating): Seat => ({
  id,
  name,
  chips: stack,
  lastBet: FIRST_BET,
  nextBet: null,
  training: false,
  verdict: null,
  tally: { rounds: 0, wins: 0, losses: 0, restarts: 0, judged: 0, right: 0, chipTrail: [stack] },
  runs: NO_RUNS,
});

export const start = ({ variant, seats }: Setup, secret: Seed): State => ({
  variant,
  secret,
  shoe: newShoe(secret, 1),
  retired: [],
  reserve: 0,
  roundsDealt: 0,
  seats: seats.map(newSeat),
  bench: [],
  round: null,
});

export const roundUnderWay = ({ round }: State): Round | null => (round?.phase === 'settled' ? null : round);

/** The last bet, or as much of it as the seat can afford. It is 0 when no bet is possible. */
export const repeatedBet = ({ chips, lastBet }: Pick<Seat, 'chips' | 'lastBet'>): number =>
  Math.min(lastBet, chips - (chips % BET_STEP));

/** The seats that the game is waiting for, in order. Bets and insurance are decided at the same time. */
export function waitingFor(state: State): SeatId[] {
  const round = roundUnderWay(state);
  if (!round) return state.seats.filter(({ nextBet }) => nextBet === null).map(({ id }) => id);
  const inPlay = handInPlay(round);
  return (inPlay ? [inPlay.box] : round.boxes.filter(({ insurance }) => insurance === null)).map(
    ({ seat }) => seat,
  );
}

/** What a seat may choose in the round under way. */
export function choicesOf(state: State, seat: Seat): Choice[] {
  const round = roundUnderWay(state);
  if (!round || !waitingFor(state).includes(seat.id)) return [];
  const inPlay = handInPlay(round);
  if (!inPlay) return ['decline', 'insure'];
  return legalMoves(RULES[round.variant], {
    values: inPlay.hand.cards.map(cardValue),
    handCount: inPlay.box.hands.length,
    canMatchBet: seat.chips >= inPlay.hand.bet,
  });
}

/** Copies all that the steps of a round change in place. */
function draftOf(state: State, source: NextCard): Draft {
  const round = state.round && {
    ...state.round,
    dealer: [...state.round.dealer],
    boxes: state.round.boxes.map((box) => ({
      ...box,
      hands: box.hands.map((hand) => ({ ...hand, cards: [...hand.cards] })),
    })),
  };
  const seats = state.seats.map((seat) => ({ ...seat }));
  return { state: { ...state, shoe: { ...state.shoe }, seats, round }, nextCard: source };
}

export function play(state: State, seatId: SeatId, move: Move, source = nextCard): Result<State, Refusal> {
  const draft = draftOf(state, source);
  const seat = draft.state.seats.find(({ id }) => id === seatId);
  const refusal = seat ? apply(draft, seat, move) : 'not-your-turn';
  return refusal ? refuse(refusal) : accept(draft.state);
}

function apply(draft: Draft, seat: Seat, move: Move): Refusal | null {
  if (move.type === 'training') {
    Object.assign(seat, { training: move.on, verdict: null });
    if (move.counting !== undefined) seat.counting = move.counting;
    return null;
  }
  if (!waitingFor(draft.state).includes(seat.id)) return 'not-your-turn';
  const round = roundUnderWay(draft.state);
  return round ? applyInRound(draft, round, seat, move) : applyBetweenRounds(draft, seat, move);
}

function applyBetweenRounds(draft: Draft, seat: Seat, move: Move): Refusal | null {
  const { state } = draft;
  if (move.type === 'restart' && seat.chips < MIN_BET) {
    const tally = { ...seat.tally, restarts: seat.tally.restarts + 1 };
    Object.assign(seat, { chips: STARTING_CHIPS, lastBet: FIRST_BET, tally });
    return null;
  }
  if (move.type === 'bet') {
    const fault = betFault(move.amount, seat.chips);
    if (fault) return fault;
    if (move.variant && !state.seats.some(({ nextBet }) => nextBet)) state.variant = move.variant;
    Object.assign(seat, { nextBet: move.amount, lastBet: move.amount });
  } else if (move.type === 'pass') seat.nextBet = 0;
  else return 'not-allowed';
  dealIfReady(draft);
  return null;
}

function applyInRound(draft: Draft, round: Round, seat: Seat, move: Move): Refusal | null {
  const choice = choicesOf(draft.state, seat).find((legal) => legal === move.type);
  const box = round.boxes.find((candidate) => candidate.seat === seat.id);
  if (!choice || !box) return 'not-allowed';
  const hand = handInPlay(round)?.hand;
  if (choice === 'insure' || choice === 'decline') decideInsurance(draft, box, choice === 'insure');
  else if (hand) playHand(draft, box, hand, choice);
  advance(draft, round);
  return null;
}

/** Changes who is playing. Those who stay or return keep their chips. It has no effect during a round. */
export function reseat(state: State, seating: Seating[]): State {
  if (roundUnderWay(state)) return state;
  const draft = draftOf(state, nextCard);
  const known = [...draft.state.seats, ...state.bench];
  const leavers = known
    .filter(({ id }) => !seating.some((one) => one.id === id))
    .map((seat): Seat => ({ ...seat, nextBet: null, verdict: null }));
  draft.state.bench = trimBench(leavers, (seat) => scoreOf(state, seat));
  draft.state.seats = seating.map((one) => ({
    ...(known.find(({ id }) => id === one.id) ?? newSeat(one)),
    name: one.name,
  }));
  dealIfReady(draft);
  return draft.state;
}
