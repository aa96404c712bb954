import 'server-only';
import { z } from 'zod';
import type { ReadMove } from '@/app/_cards/card-action';
import { readForm, typedText } from '@/app/_server/action';
import type { Move } from '@/lib/games/blackjack/game';
import { HAND_MOVES } from '@/lib/games/blackjack/rules';
import { askedTable } from './table-tabs';
import { CHOICES } from './words';

const moveForm = z.object({
  acao: typedText(20),
  aposta: typedText(20),
  ficha: typedText(3),
  mesa: askedTable,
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
]);

/** As Brazilians write numbers: "1.000", "50,00". NaN for anything else. */
function readAmount(typed: string): number {
  const text = typed.trim();
  return /^-?(\d+|\d{1,3}(\.\d{3})+)(,\d+)?$/.test(text)
    ? Number(text.replaceAll('.', '').replace(',', '.'))
    : Number.NaN;
}

/** The move that a form asks for, and what to hand back if it is refused. A tapped chip is no move yet. */
export function readBlackjackMove(form: FormData): ReadMove<Move> {
  const { acao, aposta, ficha, mesa } = readForm(form, moveForm);
  const typed = { mesa, aposta: ficha || aposta };
  if (ficha) return { move: 'none', typed };
  const isBet = acao === 'apostar' || (!acao && aposta !== '');
  return {
    move: isBet ? { type: 'bet', amount: readAmount(aposta), table: mesa } : (MOVES.get(acao) ?? 'unknown'),
    typed,
  };
}
