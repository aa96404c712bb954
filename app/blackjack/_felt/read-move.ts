import 'server-only';
import { z } from 'zod';
import { pressedButton } from '@/app/_cards/card-action';
import { readForm, typedText } from '@/app/_site/server/action';
import type { Query } from '@/app/_site/text/url';
import type { Options } from '@/lib/blackjack/card-game';
import type { Move } from '@/lib/blackjack/rules/game';
import { HAND_MOVES, type HandMove } from '@/lib/blackjack/rules/rules';
import { CHOICES } from '../words';
import { askedVariant } from './variant-tabs';

const moveForm = z.object({
  acao: typedText(20),
  aposta: typedText(20),
  mesa: askedVariant,
});

const MOVES = new Map<string, Move>([
  ...[...HAND_MOVES, 'insure' as const, 'decline' as const].map((type): [string, Move] => [
    CHOICES[type].name,
    { type },
  ]),
  ['pular', { type: 'pass' }],
  ['recomecar', { type: 'restart' }],
  ['treino', { type: 'training', on: true }],
  ['sem-treino', { type: 'training', on: false }],
  ['contagem', { type: 'training', on: true, counting: true }],
  ['sem-contagem', { type: 'training', on: true, counting: false }],
]);

/** As Brazilians write numbers: "1.000", "50,00". NaN for anything else. */
function readAmount(typed: string): number {
  const text = typed.trim();
  return /^-?(\d+|\d{1,3}(\.\d{3})+)(,\d+)?$/.test(text)
    ? Number(text.replaceAll('.', '').replace(',', '.'))
    : Number.NaN;
}

export function readDraft(form: FormData): Query {
  const { aposta, mesa } = readForm(form, moveForm);
  return { mesa, aposta };
}

export function readMove(form: FormData): Move | undefined {
  const { acao, aposta } = readForm(form, moveForm);
  const isBet = acao === 'apostar' || (!acao && aposta !== '');
  return isBet ? { type: 'bet', amount: readAmount(aposta) } : MOVES.get(acao);
}

export const readOptions = (form: FormData): Options => ({
  variant: readForm(form, moveForm).mesa ?? 'classica',
});

export const pressedMove = (form: FormData): HandMove | undefined =>
  HAND_MOVES.find((move) => CHOICES[move].name === pressedButton(form));
