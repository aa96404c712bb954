import { TURN_REFUSALS } from '@/app/_cards/card-face';
import { count, formatDecimal, formatNumber } from '@/app/_site/text/format';
import type { Refusal } from '@/lib/blackjack/rules/game';
import { BET_STEP, MAX_BET, MIN_BET, TWENTY_ONE, type Variant } from '@/lib/blackjack/rules/rules';
import type { Outcome } from '@/lib/blackjack/rules/settlement';
import type { Choice, Verdict } from '@/lib/blackjack/rules/state';
import type { Total } from '@/lib/cards/card';

export const VARIANT_TITLES: Record<Variant, string> = { classica: 'Clássica', cassino: 'Cassino' };

/** `name` is what the button posts. */
export const CHOICES: Record<Choice, { name: string; label: string; shortcut: string }> = {
  hit: { name: 'pedir', label: 'Pedir', shortcut: 'P' },
  stand: { name: 'parar', label: 'Parar', shortcut: 'F' },
  double: { name: 'dobrar', label: 'Dobrar', shortcut: 'D' },
  split: { name: 'dividir', label: 'Dividir', shortcut: 'V' },
  surrender: { name: 'desistir', label: 'Desistir', shortcut: 'R' },
  insure: { name: 'seguro', label: 'Fazer seguro', shortcut: 'S' },
  decline: { name: 'sem-seguro', label: 'Sem seguro', shortcut: 'N' },
};

export const REFUSAL_TEXT: Record<Refusal, string> = {
  'bet-not-a-number': 'Digite a aposta em números, como 50.',
  'bet-too-low': `A aposta mínima é de ${MIN_BET} fichas.`,
  'bet-too-high': `A aposta máxima é de ${MAX_BET} fichas.`,
  'bet-off-step': `Aposte um múltiplo de ${BET_STEP}.`,
  'bet-over-chips': 'Você não tem fichas suficientes para essa aposta.',
  ...TURN_REFUSALS,
};

export const chipsText = (amount: number): string => count(amount, 'ficha');

export const signed = (gain: number): string =>
  gain === 0 ? '0' : `${gain > 0 ? '+' : '−'}${formatNumber(Math.abs(gain))}`;

/** A soft hand shows both of its totals: "7 ou 17". */
export const totalText = ({ total, soft }: Total, isFinal: boolean): string =>
  soft && !isFinal && total < TWENTY_ONE ? `${total - 10} ou ${total}` : String(total);

export const OUTCOME_TAGS: Record<Outcome, string> = {
  natural: 'blackjack',
  'dealer-bust': 'ganhou',
  higher: 'ganhou',
  push: 'empate',
  surrendered: 'desistiu',
  bust: 'estourou',
  lower: 'perdeu',
  'dealer-natural': 'perdeu',
};

export function outcomeReason(outcome: Outcome, total: number, dealerTotal: number): string {
  const reasons: Record<Outcome, string> = {
    natural: 'Blackjack! Ele paga 3 para 2.',
    'dealer-bust': `A banca estourou com ${dealerTotal}.`,
    higher: `${total} contra ${dealerTotal} da banca.`,
    lower: `${total} contra ${dealerTotal} da banca.`,
    push: `${total} a ${dealerTotal}: a aposta volta.`,
    surrendered: 'Você desistiu, e metade da aposta volta.',
    bust: `Você estourou com ${total}.`,
    'dealer-natural': 'A banca tinha blackjack.',
  };
  return reasons[outcome];
}

/** "ganha 12,5" or "perde 3,0". */
export function expectation(chips: number): string {
  if (Math.abs(chips) < 0.05) return 'fica igual';
  return `${chips > 0 ? 'ganha' : 'perde'} ${formatDecimal(Math.abs(chips), 1)}`;
}

export const costText = (cost: number): string =>
  cost < 0.05 ? 'menos de 0,1 ficha' : `${formatDecimal(cost, 1)} ${cost < 1.95 ? 'ficha' : 'fichas'}`;

export function verdictText({ chosen, best, cost }: Verdict): string {
  if (chosen === best) return `✓ “${CHOICES[chosen].label}” foi a melhor jogada.`;
  return `✗ O melhor era “${CHOICES[best].label}”. Custou ${costText(cost)}, em média.`;
}
