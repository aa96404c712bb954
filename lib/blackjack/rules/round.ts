// The steps of a round. They change a draft, which `play` copies from the state that it is given.
import { ACE, type Card, cardValue } from '../../cards/card';
import type { SeatId } from '../../cards/seating';
import { handInPlay, handTotal, hasNatural, isBust } from './hand';
import { DEALER_STANDS_ON, type HandMove, RULES } from './rules';
import { type Runs, runsAfter, runsAtDeal } from './run';
import { boxGain, boxStake, dealerHasNatural, paidSeat } from './settlement';
import { type NextCard, needsShuffle, newShoe } from './shoe';
import type { Box, Hand, Round, State } from './state';

export type Draft = { state: State; nextCard: NextCard };

const RETIRED_SHOES_KEPT = 5;

function draw({ state, nextCard }: Draft): Card {
  const card = nextCard(state.shoe);
  state.shoe.dealt++;
  return card;
}

function stake({ state }: Draft, seatId: SeatId, amount: number): void {
  for (const seat of state.seats) if (seat.id === seatId) seat.chips -= amount;
}

function changeSoloRuns({ seats: [only, second] }: State, change: (runs: Runs) => Runs): void {
  if (only && !second) only.runs = change(only.runs);
}

export const insurancePrice = (box: Box): number => (box.hands[0]?.bet ?? 0) / 2;

/** Once every seat has bet or passed: one card each, the dealer's, a second each, and the hole card. */
export function dealIfReady(draft: Draft): void {
  const { state } = draft;
  if (state.seats.some(({ nextBet }) => nextBet === null)) return;
  const boxes = state.seats.flatMap(({ id, name, nextBet }): Box[] =>
    nextBet ? [{ seat: id, name, hands: [{ cards: [], bet: nextBet, status: 'open' }], insurance: 0 }] : [],
  );
  for (const seat of state.seats) Object.assign(seat, { nextBet: null, verdict: null });
  if (boxes.length === 0) return;

  const round: Round = { variant: state.variant, phase: 'insurance', dealer: [], boxes };
  state.round = round;
  state.roundsDealt++;
  changeSoloRuns(state, runsAtDeal);
  state.shoe.discards = state.shoe.dealt;
  for (const box of boxes) stake(draft, box.seat, boxStake(box));
  const piles = [...boxes.flatMap(({ hands }) => hands.map(({ cards }) => cards)), round.dealer];
  for (const pile of [...piles, ...piles]) pile.push(draw(draft));

  if (RULES[round.variant].naturals && cardValue(round.dealer[0] ?? 0) === ACE) {
    const canInsure = (box: Box): boolean =>
      state.seats.some(({ id, chips }) => id === box.seat && chips >= insurancePrice(box));
    for (const box of boxes.filter(canInsure)) box.insurance = null;
  }
  advance(draft, round);
}

export function decideInsurance(draft: Draft, box: Box, take: boolean): void {
  box.insurance = take ? insurancePrice(box) : 0;
  stake(draft, box.seat, box.insurance);
}

export function playHand(draft: Draft, box: Box, hand: Hand, move: HandMove): void {
  switch (move) {
    case 'stand':
      hand.status = 'stood';
      return;
    case 'surrender':
      hand.status = 'surrendered';
      return;
    case 'hit':
      hand.cards.push(draw(draft));
      return;
    case 'double':
      stake(draft, box.seat, hand.bet);
      Object.assign(hand, { cards: [...hand.cards, draw(draft)], bet: 2 * hand.bet, status: 'doubled' });
      return;
    case 'split': {
      stake(draft, box.seat, hand.bet);
      const halves = hand.cards.map((card): Hand => ({ ...hand, cards: [card, draw(draft)] }));
      box.hands.splice(box.hands.indexOf(hand), 1, ...halves);
    }
  }
}

/** Carries the round on until a seat must decide or it is settled. */
export function advance(draft: Draft, round: Round): void {
  if (round.boxes.some(({ insurance }) => insurance === null)) return;
  round.phase = 'playing';
  if (!dealerHasNatural(round) && handInPlay(round)) return;
  while (hasHandToBeat(round) && handTotal(round.dealer).total < DEALER_STANDS_ON)
    round.dealer.push(draw(draft));
  settle(draft.state, round);
}

const hasHandToBeat = ({ boxes, variant }: Round): boolean =>
  boxes.some(
    (box) =>
      !hasNatural(box, RULES[variant]) &&
      box.hands.some(({ cards, status }) => status !== 'surrendered' && !isBust(cards)),
  );

function settle(state: State, round: Round): void {
  round.phase = 'settled';
  for (const box of round.boxes) {
    const gain = boxGain(round, box);
    state.reserve -= gain;
    state.seats = state.seats.map((seat) =>
      seat.id === box.seat ? paidSeat(seat, boxStake(box), gain) : seat,
    );
    changeSoloRuns(state, (runs) => runsAfter(runs, gain));
  }
  if (needsShuffle(state.shoe)) Object.assign(state, withNewShoe(state));
}

export const withNewShoe = ({ secret, shoe, retired }: State): Pick<State, 'shoe' | 'retired'> => ({
  shoe: newShoe(secret, shoe.number + 1),
  retired: [shoe, ...retired].slice(0, RETIRED_SHOES_KEPT),
});
