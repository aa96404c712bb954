import 'server-only';
import { z } from 'zod';
import { readForm, typedText } from '@/app/_server/action';
import type { Move } from '@/lib/games/trinta-e-um/game';

const MOVES = new Map<string, Move>([
  ['manter', { type: 'keep' }],
  ...[0, 1, 2].map((place): [string, Move] => [`trocar-${place + 1}`, { type: 'swap', place }]),
  ['nova-rodada', { type: 'next-round' }],
  ['encerrar', { type: 'end' }],
  ['revanche', { type: 'rematch' }],
]);

export const pressedButton = (form: FormData): string =>
  readForm(form, z.object({ acao: typedText(20) })).acao;

export const readTrintaMove = (form: FormData): Move | 'unknown' =>
  MOVES.get(pressedButton(form)) ?? 'unknown';
