// The figures from which the coach's reasons are worded.

import { DEALER_STANDS_ON, TWENTY_ONE, totalOf } from '../rules/rules';
import { CARD_VALUES } from './dealer-draws';
import { dealerChances } from './dealer-odds';
import { drawChance, newSearch } from './hand-odds';
import { type Position, ruledOutIn } from './odds';

/** The two chances do not add up to 1: the rest is the chance of a tie. */
export type Showdown = { win: number; lose: number };

export type HandChances = {
  total: number;
  /** The chance that the next card busts the hand. */
  bust: number;
  /** The chance that the dealer busts if the hand stands. */
  dealerBust: number;
  standing: Showdown;
  /** The chances after taking one card and standing, as a double does. */
  oneCard: Showdown;
};

export type Chances = HandChances | { dealerNatural: number };

const sum = (chances: readonly number[]): number => chances.reduce((all, chance) => all + chance, 0);

function showdown(total: number, dealer: readonly number[]): Showdown {
  const reaching = (least: number): number => sum(dealer.filter((_, at) => DEALER_STANDS_ON + at >= least));
  return { win: 1 - reaching(total), lose: reaching(total + 1) };
}

export function chancesOf(position: Pick<Position, 'hand' | 'up' | 'unseen' | 'peeked'>): HandChances {
  const { hand, up, unseen } = position;
  const ruledOut = ruledOutIn(position);
  const search = newSearch(up, unseen, ruledOut);
  const draws = CARD_VALUES.map((value) => ({
    value,
    chance: drawChance(search, value),
    total: totalOf([...hand, value]).total,
  })).filter(({ chance }) => chance > 0);
  const bust = sum(draws.filter(({ total }) => total > TWENTY_ONE).map(({ chance }) => chance));
  const oneCard = { win: 0, lose: bust };
  for (const { value, chance, total } of draws.filter((draw) => draw.total <= TWENTY_ONE)) {
    const rest = unseen.map((count, at) => count - Number(at + 1 === value));
    const { win, lose } = showdown(total, dealerChances(up, rest, ruledOut));
    oneCard.win += chance * win;
    oneCard.lose += chance * lose;
  }
  const { total } = totalOf(hand);
  const dealer = dealerChances(up, unseen, ruledOut);
  return { total, bust, dealerBust: 1 - sum(dealer), standing: showdown(total, dealer), oneCard };
}
