import { ACE, type Card, cardValue, type Total } from '../../cards/card';
import { HAND_MOVES, type HandMove, type Rules, TWENTY_ONE, totalOf } from './rules';
import type { Box, Hand, Round } from './state';

export const handTotal = (cards: readonly Card[]): Total => totalOf(cards.map(cardValue));

export const isBust = (cards: readonly Card[]): boolean => handTotal(cards).total > TWENTY_ONE;

export const isTwoCard21 = (cards: readonly Card[]): boolean =>
  cards.length === 2 && handTotal(cards).total === TWENTY_ONE;

const wasSplit = (box: Box): boolean => box.hands.length > 1;

export const hasNatural = (box: Box, rules: Rules): boolean =>
  rules.naturals && !wasSplit(box) && box.hands.some(({ cards }) => isTwoCard21(cards));

/** 21 stands by itself, and so does a split ace with its one card. */
function awaitsDecision(box: Box, { cards, status }: Hand): boolean {
  const isSplitAce = wasSplit(box) && cardValue(cards[0] ?? 0) === ACE;
  return status === 'open' && !isSplitAce && handTotal(cards).total < TWENTY_ONE;
}

/** The hand whose turn it is. */
export function handInPlay(round: Round): { box: Box; hand: Hand } | null {
  if (round.phase !== 'playing') return null;
  for (const box of round.boxes) {
    const hand = box.hands.find((candidate) => awaitsDecision(box, candidate));
    if (hand) return { box, hand };
  }
  return null;
}

export type HandSituation = { values: number[]; handCount: number; canMatchBet: boolean };

export function legalMoves(rules: Rules, { values, handCount, canMatchBet }: HandSituation): HandMove[] {
  const isUntouched = values.length === 2;
  const allowed: Record<HandMove, boolean> = {
    stand: true,
    hit: true,
    double: rules.doubling && isUntouched && canMatchBet,
    split: isUntouched && values[0] === values[1] && handCount < rules.maxHands && canMatchBet,
    surrender: rules.surrender && isUntouched && handCount === 1,
  };
  return HAND_MOVES.filter((move) => allowed[move]);
}
