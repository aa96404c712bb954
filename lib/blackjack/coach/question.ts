// One decision on two cards, at the Cassino table from a fresh shoe. Drills and the challenge ask these.
import { ACE, type Card, cardValue, newDecks } from '../../cards/card';
import { shuffled } from '../../cards/shuffle';
import { legalMoves } from '../rules/hand';
import { type HandMove, RULES } from '../rules/rules';
import type { Verdict } from '../rules/state';
import { chartMove, UP_CARDS } from './chart';
import { type Advice, adviseFresh, freshChances, verdictOn } from './coach';
import { CARD_VALUES } from './dealer-draws';
import { type HandKind, type Spot, spotKey } from './spot';

/** It holds no answer, so a page may be given it. */
export type Question = { spot: Spot; hand: Card[]; up: Card; moves: HandMove[] };

export type Answered = Question & { verdict: Verdict };

/** Costs are shown for a bet of this many chips. */
export const NOTIONAL_BET = 100;

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, nth) => from + nth);

const spotsIn = (kind: HandKind, rows: readonly number[]): Spot[] =>
  rows.flatMap((row) => UP_CARDS.map((up) => ({ kind, row, up })));

/** Every cell that two cards can reach and that leaves something to decide. */
export const SPOTS: readonly Spot[] = [
  ...spotsIn('hard', range(5, 19)),
  ...spotsIn('soft', range(13, 20)),
  ...spotsIn('pairs', CARD_VALUES),
];

export const spotNamed = (key: string): Spot | undefined => SPOTS.find((spot) => spotKey(spot) === key);

/** The lowest and highest hard totals have one answer whatever the dealer shows. */
export const isWorthAsking = ({ kind, row }: Spot): boolean => kind !== 'hard' || (row >= 8 && row <= 17);

function handsAt({ kind, row }: Spot): number[][] {
  if (kind === 'pairs') return [[row, row]];
  if (kind === 'soft') return [[ACE, row - 11]];
  return range(2, 10).flatMap((low) => (row - low > low && row - low <= 10 ? [[low, row - low]] : []));
}

/** At most 550 entries: two cards and an up card. */
const knownOptions = new Map<string, Advice['options']>();

function optionsFor(hand: number[], up: number): Advice['options'] {
  const key = `${hand.toSorted()}v${up}`;
  const options = knownOptions.get(key) ?? adviseFresh('cassino', hand, up);
  if (typeof options === 'string') throw new RangeError(`not a hand to ask about: ${options}`);
  knownOptions.set(key, options);
  return options;
}

const movesFor = (values: number[]): HandMove[] =>
  legalMoves(RULES.cassino, { values, handCount: 1, canMatchBet: true });

const DECK = newDecks(1);

/** Of the hands with the cell's total, only those whose best move is the chart's, so that the two never disagree. */
export function questionAt(spot: Spot, seed: string): Question {
  const cardSeed = `${seed}:${spotKey(spot)}`;
  const hands = shuffled(handsAt(spot), cardSeed);
  const followsChart = (hand: number[]): boolean =>
    optionsFor(hand, spot.up)[0]?.choice === chartMove('cassino', hand, spot.up, movesFor(hand));
  const values = hands.find(followsChart) ?? hands[0] ?? [];
  const deck = shuffled(DECK, cardSeed);
  const take = (value: number): Card =>
    deck.splice(
      deck.findIndex((card) => cardValue(card) === value),
      1,
    )[0] ?? 0;
  return {
    spot,
    hand: shuffled(values, `${cardSeed}:order`).map(take),
    up: take(spot.up),
    moves: movesFor(values),
  };
}

/** By how much of the bet the best move beats the next. */
export function marginOf({ hand, spot }: Question): number {
  const [best, second] = optionsFor(hand.map(cardValue), spot.up);
  return (best?.value ?? 0) - (second?.value ?? 0);
}

/** Null for a move that the hand does not allow. */
export function answer(question: Question, type: HandMove): Answered | null {
  const [hand, { up }] = [question.hand.map(cardValue), question.spot];
  const lesson = {
    bet: NOTIONAL_BET,
    options: optionsFor(hand, up),
    chances: freshChances('cassino', hand, up),
    chart: chartMove('cassino', hand, up, question.moves),
  };
  const verdict = verdictOn(lesson, { type });
  return verdict && { ...question, verdict };
}

export const isRight = ({ verdict }: { verdict: Verdict }): boolean => verdict.chosen === verdict.best;
