import { type Card, cardValue, newDecks, TEN } from '../../cards/card';
import type { SeatId } from '../../cards/seating';
import { accept, type Result } from '../../result';
import { type Move, play, type Refusal } from '../rules/game';
import { legalMoves } from '../rules/hand';
import {
  DECKS,
  HAND_MOVES,
  type HandMove,
  NATURAL_PAYS,
  RULES,
  TWENTY_ONE,
  totalOf,
  type Variant,
} from '../rules/rules';
import { INSURANCE_PAYS } from '../rules/settlement';
import type { Choice, State, Verdict } from '../rules/state';
import { discardsOf, type View, view } from '../rules/view';
import { type Chances, chancesOf, type HandChances } from './chances';
import { chartMove } from './chart';
import { type Decision, EMPTY_NOTEBOOK, noted } from './notebook';
import { expectedValues, type Position } from './odds';
import { spotOf } from './spot';

/** Each legal choice with its expected gain per chip of `bet`, the best first. */
export type Advice = { bet: number; options: { choice: Choice; value: number }[] };

/** Advice at the felt, with what explains it. `chart` is the move that the chart gives. */
export type Lesson = Advice & { chances: Chances; chart: Choice; decision: Decision };

/**
 * If the unseen cards add up to less than this, the shoe may run out during the hand, so the discards are
 * counted too.
 */
const FEWEST_UNSEEN_PIPS = 50;
const SAME_VALUE = 1e-9;

const FULL_SHOE = newDecks(DECKS).map(cardValue);

const countOf = (values: number[], value: number): number => values.filter((one) => one === value).length;

const unseenAfter = (seen: number[]): number[] =>
  Array.from({ length: TEN }, (_, at) => countOf(FULL_SHOE, at + 1) - countOf(seen, at + 1));

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

const ranked = (options: Advice['options']): Advice['options'] => options.sort((a, b) => b.value - a.value);

const optionsFrom = (values: Partial<Record<HandMove, number>>): Advice['options'] =>
  ranked(
    HAND_MOVES.flatMap((choice) => (values[choice] === undefined ? [] : [{ choice, value: values[choice] }])),
  );

/**
 * Uses only what the seat has seen, so the advice cannot reveal a hidden card. Null when the seat has nothing to
 * decide.
 */
function advise({ round, me, choices }: View, discards: Card[]): Lesson | null {
  const box = round?.boxes.find(({ seat }) => seat === me?.id);
  if (!round || !me || !box || choices.length === 0) return null;
  const onTable = [round.dealer, ...round.boxes.flatMap(({ hands }) => hands)].flatMap(({ cards }) =>
    cards.map(cardValue),
  );
  const inShoe = unseenAfter([...onTable, ...discards.map(cardValue)]);

  const { variant } = round;
  const [up = 0] = round.dealer.cards;
  const hand = box.hands.find(({ inPlay }) => inPlay);
  if (!hand) {
    const tens = (inShoe[TEN - 1] ?? 0) / sum(inShoe);
    const options: Advice['options'] = [
      { choice: 'decline', value: 0 },
      { choice: 'insure', value: INSURANCE_PAYS * tens - (1 - tens) },
    ];
    const decision = { variant, hand: box.hands[0]?.cards ?? [], up, spot: null };
    return {
      bet: box.insurancePrice,
      options: ranked(options),
      chances: { dealerNatural: tens },
      chart: 'decline',
      decision,
    };
  }
  const rules = RULES[variant];
  const stakesLeft = Math.floor(me.chips / hand.bet);
  const position: Position = {
    hand: hand.cards.map(cardValue),
    up: cardValue(up),
    unseen:
      sum(inShoe.map((count, at) => count * (at + 1))) < FEWEST_UNSEEN_PIPS ? unseenAfter(onTable) : inShoe,
    peeked: rules.naturals,
    moves: HAND_MOVES.filter((move) => choices.includes(move)),
    splitsLeft: Math.min(stakesLeft, rules.maxHands - box.hands.length),
    stakesLeft,
  };
  return {
    bet: hand.bet,
    options: optionsFrom(expectedValues(position)),
    chances: chancesOf(position),
    chart: chartMove(variant, position.hand, position.up, position.moves),
    decision: {
      variant,
      hand: hand.cards,
      up,
      spot: spotOf(position.hand, position.up, choices.includes('split')),
    },
  };
}

export const adviceFor = (state: State, seat: SeatId): Lesson | null =>
  advise(view(state, seat), discardsOf(state));

export type HandFault = 'too-few-cards' | 'bust' | 'impossible';

/** The calculator: a hand against an up card, from a fresh shoe and with chips to spare. */
export function adviseFresh(variant: Variant, hand: number[], up: number): Advice['options'] | HandFault {
  const rules = RULES[variant];
  const unseen = unseenAfter([...hand, up]);
  const { total } = totalOf(hand);
  if (hand.length < 2) return 'too-few-cards';
  if (total > TWENTY_ONE) return 'bust';
  if (unseen.some((count) => count < 0)) return 'impossible';
  if (total === TWENTY_ONE && hand.length === 2 && rules.naturals)
    return [{ choice: 'stand', value: NATURAL_PAYS }];
  const moves = legalMoves(rules, { values: hand, handCount: 1, canMatchBet: true });
  const ample = { splitsLeft: rules.maxHands - 1, stakesLeft: 2 * rules.maxHands };
  return optionsFrom(expectedValues({ hand, up, unseen, peeked: rules.naturals, moves, ...ample }));
}

export const freshChances = (variant: Variant, hand: number[], up: number): HandChances =>
  chancesOf({ hand, up, unseen: unseenAfter([...hand, up]), peeked: RULES[variant].naturals });

export function verdictOn(
  { bet, options, chances, chart }: Omit<Lesson, 'decision'>,
  move: Pick<Move, 'type'>,
): Verdict | null {
  const [best] = options;
  const chosen = options.find(({ choice }) => choice === move.type);
  if (!best || !chosen) return null;
  const loss = best.value - chosen.value;
  return {
    chosen: chosen.choice,
    best: loss < SAME_VALUE ? chosen.choice : best.choice,
    cost: loss * bet,
    chances,
    chart,
  };
}

/** Plays the move and, for a seat in training mode, records the coach's verdict on it. */
export function playCoached(state: State, seatId: SeatId, move: Move): Result<State, Refusal> {
  const result = play(state, seatId, move);
  const isTraining = state.seats.some(({ id, training }) => id === seatId && training);
  const advice = result.ok && isTraining && move.type !== 'training' ? adviceFor(state, seatId) : null;
  const verdict = advice && verdictOn(advice, move);
  if (!result.ok || !advice || !verdict) return result;
  const seats = result.state.seats.map((seat) => {
    if (seat.id !== seatId) return seat;
    const { judged, right } = seat.tally;
    const tally = {
      ...seat.tally,
      judged: judged + 1,
      right: right + Number(verdict.best === verdict.chosen),
    };
    return {
      ...seat,
      verdict,
      tally,
      notebook: noted(seat.notebook ?? EMPTY_NOTEBOOK, advice.decision, verdict),
    };
  });
  return accept({ ...result.state, seats });
}
