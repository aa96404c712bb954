import 'server-only';
import { pressedButton } from '@/app/_cards/card-action';
import type { Move } from '@/lib/batida/rules/game';

const MOVES = new Map<string, Move>([
  ['comprar', { type: 'draw' }],
  ['pegar', { type: 'take' }],
  ...[0, 1, 2, 3].map((index): [string, Move] => [`descartar-${index + 1}`, { type: 'discard', index }]),
  ['bater', { type: 'knock' }],
  ['ficar', { type: 'keep' }],
  ['nova-rodada', { type: 'next-round' }],
]);

export const readMove = (form: FormData): Move | undefined => MOVES.get(pressedButton(form));
