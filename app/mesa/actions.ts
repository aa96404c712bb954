'use server';

import { z } from 'zod';
import { readCode } from '@/lib/play/code';
import type { Match } from '@/lib/play/match';
import type { SeatCommand } from '@/lib/play/table';
import { hostTable, playAtTable } from '@/lib/player/tables';
import { cardAction, type ReadMove } from '../_cards/card-action';
import { TYPED_NAME_LENGTH } from '../_cards/names';
import { BOT_KINDS, nameStem } from '../_cards/read-seats';
import { act, formNonce, readForm, typedText } from '../_server/action';
import { missingPage } from '../_server/page';
import { asPlayer } from '../_server/session';
import { type Query, withQuery } from '../_text/url';
import { readBlackjackMove } from '../blackjack/_parts/read-move';
import { askedTable } from '../blackjack/_parts/table-tabs';
import { pressedButton, readTrintaMove } from '../trinta-e-um/_parts/read-move';

const newTableForm = z.object({ jogo: typedText(20), mesa: askedTable, rascunho: formNonce });

export async function openNewTable(form: FormData): Promise<void> {
  const { jogo, mesa = 'classica', rascunho } = readForm(form, newTableForm);
  if (jogo !== 'blackjack' && jogo !== 'trinta-e-um') missingPage();
  const match: Match =
    jogo === 'blackjack' ? { game: jogo, table: mesa, state: null } : { game: jogo, state: null };
  await act(
    `/${jogo}`,
    async () => `/mesa/${await asPlayer(form, (player) => hostTable(player, rascunho, match))}`,
  );
}

/** The table that a form is about, and the address to come back to. */
function tableOf(form: FormData, query: Query = {}): { code: string; path: string } {
  const { codigo, auto } = readForm(form, z.object({ codigo: typedText(20), auto: typedText(1) }));
  const code = readCode(codigo) ?? missingPage();
  return { code, path: withQuery(`/mesa/${code}`, { ...query, auto }) };
}

export async function joinTable(form: FormData): Promise<void> {
  const { code, path } = tableOf(form);
  const { nome } = readForm(form, z.object({ nome: typedText(TYPED_NAME_LENGTH) }));
  const back = withQuery(path, { nome });
  await act(back, async () => {
    const refusal = await asPlayer(form, (player) =>
      playAtTable(player, code, { type: 'join', typedName: nome, stem: nameStem(null) }),
    );
    return refusal ? withQuery(back, { aviso: refusal }) : path;
  });
}

function send(form: FormData, read: ReadMove<SeatCommand>, query?: Query): Promise<void> {
  const { code, path } = tableOf(form, query);
  return cardAction(form, path, read, (player, decisions, given) =>
    playAtTable(player, code, { ...given, decisions }),
  );
}

/** A move in either game: their buttons have different names, and the table refuses the other game's. */
export async function moveAtTable(form: FormData): Promise<void> {
  const trinta = readTrintaMove(form);
  if (trinta !== 'unknown')
    return send(form, { move: { type: 'move', game: 'trinta-e-um', move: trinta }, typed: {} });
  const { move, typed } = readBlackjackMove(form);
  await send(form, {
    move: typeof move === 'string' ? move : { type: 'move', game: 'blackjack', move },
    typed: { aposta: typed.aposta },
  });
}

const COMMANDS = new Map<string, SeatCommand>([
  ['comecar', { type: 'start' }],
  ['fechar', { type: 'close' }],
  ['sair', { type: 'leave' }],
  ['destravar', { type: 'unstall' }],
  ...[...BOT_KINDS].map(([kind, level]): [string, SeatCommand] => [
    `robo-${kind}`,
    { type: 'add-bot', level, stem: nameStem(level) },
  ]),
]);

function readCommand(pressed: string): SeatCommand | 'unknown' {
  const [, verb, seat] = /^(subir|remover)-(\d+)$/.exec(pressed) ?? [];
  if (verb) return { type: verb === 'subir' ? 'move-up' : 'remove', seat: Number(seat) };
  return COMMANDS.get(pressed) ?? 'unknown';
}

export async function runTable(form: FormData): Promise<void> {
  const move = readCommand(pressedButton(form));
  const { ver } = readForm(form, z.object({ ver: z.literal('jogadores').optional().catch(undefined) }));
  const staysOnScreen = move !== 'unknown' && move.type !== 'start' && move.type !== 'unstall';
  await send(form, { move, typed: {} }, { ver: staysOnScreen ? ver : undefined });
}
