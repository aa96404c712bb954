import type { Card, Total } from '../../cards/card';
import type { SeatId } from '../../cards/seating';
import { NO_SEED, seedHash } from '../../cards/shuffle';
import { choicesOf, waitingFor } from './game';
import { handInPlay, handTotal, isTwoCard21 } from './hand';
import { insurancePrice } from './round';
import type { Variant } from './rules';
import { boxGain, handGain, insuranceGain, type Outcome, outcomeOf } from './settlement';
import { cardsLeft, dealingOrder, type Shoe, wasRefilled } from './shoe';
import type { Box, Choice, Hand, Round, Seat, State } from './state';

export type HandView = Hand & Total & { inPlay: boolean; result: { outcome: Outcome; gain: number } | null };

export type BoxView = {
  seat: SeatId;
  name: string;
  hands: HandView[];
  insurancePrice: number;
  insured: boolean;
  result: { gain: number; insuranceGain: number } | null;
};

export type RoundView = {
  number: number;
  variant: Variant;
  phase: Round['phase'];
  /** Without the hole card until the round is settled. */
  dealer: Total & { cards: Card[] };
  boxes: BoxView[];
  hasTwoCard21: boolean;
};

export type ShoeView = {
  number: number;
  hash: string;
  left: number;
  refilled: boolean;
  justShuffled: boolean;
};

export type View = {
  variant: Variant;
  reserve: number;
  shoe: ShoeView;
  retired: Shoe[];
  seats: Seat[];
  bench: Seat[];
  round: RoundView | null;
  waitingFor: SeatId[];
  /** Null for a spectator. */
  me: Seat | null;
  choices: Choice[];
};

function boxView(round: Round, box: Box): BoxView {
  const isSettled = round.phase === 'settled';
  const inPlay = handInPlay(round)?.hand;
  const handView = (hand: Hand): HandView => {
    const { total, soft } = handTotal(hand.cards);
    const result = isSettled
      ? { outcome: outcomeOf(round, box, hand), gain: handGain(round, box, hand) }
      : null;
    return {
      cards: hand.cards,
      bet: hand.bet,
      status: hand.status,
      total,
      soft,
      inPlay: hand === inPlay,
      result,
    };
  };
  return {
    seat: box.seat,
    name: box.name,
    hands: box.hands.map(handView),
    insurancePrice: insurancePrice(box),
    insured: Boolean(box.insurance),
    result: isSettled ? { gain: boxGain(round, box), insuranceGain: insuranceGain(round, box) } : null,
  };
}

function roundView(round: Round, number: number): RoundView {
  const cards = round.phase === 'settled' ? round.dealer : round.dealer.slice(0, 1);
  const unsplit = round.boxes.flatMap(({ hands }) =>
    hands.length === 1 ? hands.map((hand) => hand.cards) : [],
  );
  return {
    number,
    variant: round.variant,
    phase: round.phase,
    dealer: { cards, ...handTotal(cards) },
    boxes: round.boxes.map((box) => boxView(round, box)),
    hasTwoCard21: [cards, ...unsplit].some(isTwoCard21),
  };
}

/** Everything on the table is public. The hole card, the shoe's order and the live seeds are not. */
export function view(state: State, seatId: SeatId | null): View {
  const { shoe } = state;
  const me = state.seats.find(({ id }) => id === seatId) ?? null;
  return {
    variant: state.variant,
    reserve: state.reserve,
    shoe: {
      number: shoe.number,
      hash: state.secret === NO_SEED ? '' : seedHash(shoe.seed),
      left: cardsLeft(shoe),
      refilled: wasRefilled(shoe),
      justShuffled: shoe.dealt === 0 && shoe.number > 1,
    },
    retired: state.retired,
    seats: state.seats,
    bench: state.bench,
    round: state.round && roundView(state.round, state.roundsDealt),
    waitingFor: waitingFor(state),
    me,
    choices: me ? choicesOf(state, me) : [],
  };
}

/**
 * The cards of this shoe's earlier rounds, all of which were shown. They are not in the view, because only the
 * coach needs them.
 */
export const discardsOf = ({ shoe }: State): Card[] =>
  wasRefilled(shoe) ? [] : dealingOrder(shoe, shoe.discards);
