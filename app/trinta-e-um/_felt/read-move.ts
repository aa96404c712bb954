import { pressedButton } from '@/app/_cards/card-action';
import 'server-only';
import type { Move } from '@/lib/trinta-e-um/rules/game';

const MOVES = new Map<string, Move>([
  ['manter', { type: 'keep' }],
  ...[0, 1, 2].map((index): [string, Move] => [`trocar-${index + 1}`, { type: 'swap', index }]),
  ['nova-rodada', { type: 'next-round' }],
]);

export const readMove = (form: FormData): Move | undefined => MOVES.get(pressedButton(form));
