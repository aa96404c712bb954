// Why the best move is best, in one sentence.
import type { Chances, HandChances } from '@/lib/blackjack/coach/chances';
import { DEALER_STANDS_ON, type HandMove } from '@/lib/blackjack/rules/rules';
import type { Choice } from '@/lib/blackjack/rules/state';
import { CHOICES } from '../words';

const ROUNDING_ERROR = 1e-9;

/** Only what is impossible reads 0%, and only what is certain 100%. */
export function percent(chance: number): string {
  if (chance > ROUNDING_ERROR && chance < 0.005) return 'menos de 1%';
  if (chance >= 0.995 && chance < 1 - ROUNDING_ERROR) return 'mais de 99%';
  return `${Math.round(100 * Math.abs(chance))}%`;
}

function whyStand({ total, bust, dealerBust, standing }: HandChances): string {
  if (bust === 0)
    return `Parando com ${total}, você já ganha em ${percent(standing.win)} das vezes e perde em ${percent(standing.lose)}.`;
  return total < DEALER_STANDS_ON
    ? `Pedir estoura em ${percent(bust)} das vezes; deixe o risco para a banca, que estoura em ${percent(dealerBust)}.`
    : `Pedir estoura em ${percent(bust)} das vezes, e parar só perde em ${percent(standing.lose)}.`;
}

function whyHit({ bust, dealerBust, standing, oneCard }: HandChances, chosen?: Choice): string {
  if (chosen === 'double')
    return `Com uma carta só, você ganha em ${percent(oneCard.win)} das vezes e perde em ${percent(oneCard.lose)}: é pouco para dobrar.`;
  return bust === 0
    ? `Nenhuma carta estoura esta mão, e parar só ganha em ${percent(standing.win)} das vezes.`
    : `Pedir estoura em ${percent(bust)} das vezes, mas parar perde em ${percent(standing.lose)}: a banca estoura em ${percent(dealerBust)}.`;
}

const REASONS: Record<HandMove, (chances: HandChances, chosen?: Choice) => string> = {
  stand: whyStand,
  hit: whyHit,
  double: ({ oneCard }) =>
    `Com só mais uma carta, você ganha em ${percent(oneCard.win)} das vezes e perde em ${percent(oneCard.lose)}: vale apostar o dobro.`,
  split: ({ total, dealerBust, standing }) =>
    standing.win > standing.lose || dealerBust > 1 / 3
      ? `A banca estoura em ${percent(dealerBust)} das vezes, e duas mãos aproveitam isso melhor que um ${total}.`
      : `Parado, este ${total} perde em ${percent(standing.lose)} das vezes; separadas, as cartas começam melhor.`,
  surrender: ({ bust, standing }) =>
    `Parar perde em ${percent(standing.lose)} das vezes e pedir estoura em ${percent(bust)}: entregar metade sai mais barato.`,
};

type Judged = { best: Choice; chosen?: Choice; chances?: Chances; chart?: Choice };

function reasonText({ best, chosen, chances }: Judged): string {
  if (!chances) return '';
  if ('dealerNatural' in chances)
    return `A banca tem blackjack em ${percent(chances.dealerNatural)} das vezes, e o seguro só compensa acima de 1 em 3.`;
  return best === 'insure' || best === 'decline' ? '' : REASONS[best](chances, chosen);
}

const departureText = ({ best, chart = best }: Judged): string =>
  chart === best ? '' : `A tabela diz “${CHOICES[chart].label}”, mas as cartas que já saíram mudam a conta.`;

export const explanation = (judged: Judged): string =>
  `${reasonText(judged)} ${departureText(judged)}`.trim();
