import { TURN_REFUSALS } from '@/app/_cards/card-face';
import { count, formatNumber } from '@/app/_site/text/format';
import type { Refusal } from '@/lib/blackjack/rules/game';
import { BET_STEP, MAX_BET, MIN_BET, type Variant } from '@/lib/blackjack/rules/rules';
import type { Outcome } from '@/lib/blackjack/rules/settlement';
import type { Choice, Verdict } from '@/lib/blackjack/rules/state';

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

/** What the moves that the Clássica table lacks do. Each follows the move's label, and fits one line of a phone. */
export const MOVE_MEANINGS: Partial<Record<Choice, string>> = {
  double: 'aposta o dobro e leva só uma carta.',
  split: 'faz do par duas mãos, com duas apostas.',
  surrender: 'larga a mão e perde meia aposta.',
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
    natural: 'Blackjack! Rende uma vez e meia a aposta.',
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

/** An average gain in whole chips: "ganha 13" or "perde 3". The text around it says of what bet. */
export function expectation(chips: number): string {
  const whole = Math.round(Math.abs(chips));
  return whole === 0 ? 'fica igual' : `${chips > 0 ? 'ganha' : 'perde'} ${formatNumber(whole)}`;
}

export const costText = (cost: number): string =>
  cost < 1 ? 'menos de 1 ficha' : chipsText(Math.round(cost));

export function verdictText({ chosen, best, cost }: Verdict): string {
  if (chosen === best) return `✓ “${CHOICES[chosen].label}” foi a melhor jogada.`;
  return `✗ O melhor era “${CHOICES[best].label}”. O erro custa ${costText(cost)}, em média.`;
}
