import { bestTotal, type Total } from '../../cards/card';

export const VARIANTS = ['classica', 'cassino'] as const;
export type Variant = (typeof VARIANTS)[number];

export const HAND_MOVES = ['stand', 'hit', 'double', 'split', 'surrender'] as const;
export type HandMove = (typeof HAND_MOVES)[number];

export type Rules = {
  /** A two-card 21 pays 3:2 and beats any other, so the dealer peeks for one and offers insurance. */
  naturals: boolean;
  doubling: boolean;
  surrender: boolean;
  maxHands: number;
};

export const RULES: Record<Variant, Rules> = {
  classica: { naturals: false, doubling: false, surrender: false, maxHands: 1 },
  cassino: { naturals: true, doubling: true, surrender: true, maxHands: 4 },
};

export const DECKS = 4;
export const MAX_SEATS = 7;
export const STARTING_CHIPS = 1000;
export const BET_STEP = 10;
export const MIN_BET = 10;
export const MAX_BET = 500;
export const FIRST_BET = 50;
export const TWENTY_ONE = 21;
export const DEALER_STANDS_ON = 17;
export const NATURAL_PAYS = 1.5;

export const totalOf = (values: readonly number[]): Total => bestTotal(values, TWENTY_ONE);

export type BetFault =
  'bet-not-a-number' | 'bet-too-low' | 'bet-too-high' | 'bet-off-step' | 'bet-over-chips';

export function betFault(amount: number, chips: number): BetFault | null {
  if (Number.isNaN(amount)) return 'bet-not-a-number';
  if (amount < MIN_BET) return 'bet-too-low';
  if (amount > MAX_BET) return 'bet-too-high';
  if (amount % BET_STEP !== 0) return 'bet-off-step';
  return amount > chips ? 'bet-over-chips' : null;
}
