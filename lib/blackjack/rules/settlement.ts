import type { Score } from '../../cards/card-game';
import { handTotal, hasNatural, isBust, isTwoCard21 } from './hand';
import { NATURAL_PAYS, RULES, STARTING_CHIPS } from './rules';
import type { Box, Hand, Round, Seat, State, Tally } from './state';

/** What each outcome pays for a chip staked. */
const PAYS = {
  natural: NATURAL_PAYS,
  'dealer-bust': 1,
  higher: 1,
  push: 0,
  surrendered: -0.5,
  bust: -1,
  lower: -1,
  'dealer-natural': -1,
};

export type Outcome = keyof typeof PAYS;

export const INSURANCE_PAYS = 2;
const CHIP_TRAIL_LENGTH = 100;

export const dealerHasNatural = ({ variant, dealer }: Round): boolean =>
  RULES[variant].naturals && isTwoCard21(dealer);

export function outcomeOf(round: Round, box: Box, hand: Hand): Outcome {
  if (hand.status === 'surrendered') return 'surrendered';
  if (isBust(hand.cards)) return 'bust';
  const isNatural = hasNatural(box, RULES[round.variant]);
  if (dealerHasNatural(round)) return isNatural ? 'push' : 'dealer-natural';
  if (isNatural) return 'natural';
  if (isBust(round.dealer)) return 'dealer-bust';
  const lead = handTotal(hand.cards).total - handTotal(round.dealer).total;
  if (lead === 0) return 'push';
  return lead > 0 ? 'higher' : 'lower';
}

export const handGain = (round: Round, box: Box, hand: Hand): number =>
  hand.bet * PAYS[outcomeOf(round, box, hand)];

export const insuranceGain = (round: Round, { insurance }: Box): number =>
  insurance ? insurance * (dealerHasNatural(round) ? INSURANCE_PAYS : -1) : 0;

export const boxGain = (round: Round, box: Box): number =>
  box.hands.reduce((sum, hand) => sum + handGain(round, box, hand), insuranceGain(round, box));

export const boxStake = ({ hands, insurance }: Box): number =>
  hands.reduce((sum, { bet }) => sum + bet, insurance ?? 0);

/** A seat with its stakes back, its gain or loss, and the round in its tally. */
export function paidSeat(seat: Seat, stake: number, gain: number): Seat {
  const chips = seat.chips + stake + gain;
  const { rounds, wins, losses, chipTrail } = seat.tally;
  const tally = {
    ...seat.tally,
    rounds: rounds + 1,
    wins: wins + Number(gain > 0),
    losses: losses + Number(gain < 0),
    chipTrail: [...chipTrail, chips].slice(-CHIP_TRAIL_LENGTH),
  };
  return { ...seat, chips, tally };
}

/** The chips that a seat has been given: the starting amount, and the same again at each restart. */
export const chipsGiven = ({ restarts }: Pick<Tally, 'restarts'>): number => STARTING_CHIPS * (restarts + 1);

/** The score is the net result. A stake still counts as the seat's until the round is settled. */
export function scoreOf({ round }: State, { id, name, chips, tally }: Seat): Score {
  const box = round?.phase === 'settled' ? undefined : round?.boxes.find(({ seat }) => seat === id);
  const score = chips + (box ? boxStake(box) : 0) - chipsGiven(tally);
  return { seat: id, name, score, rounds: tally.rounds };
}
