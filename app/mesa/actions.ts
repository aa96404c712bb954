'use server';

import { refresh } from 'next/cache';
import { z } from 'zod';
import { act, formNonce, readForm, typedText } from '@/app/_site/server/action';
import { missingPage, requireOffered } from '@/app/_site/server/page';
import { asPlayer } from '@/app/_site/server/session';
import { TYPED_NAME_LENGTH } from '@/app/_site/text/names';
import { type Query, withQuery } from '@/app/_site/text/url';
import { hostTable, playAtTable } from '@/lib/cards/table/commands';
import type { SeatCommand } from '@/lib/cards/table/table';
import { readCode } from '@/lib/share/code';
import { cardAction, matchCommand, pressedButton } from '../_cards/card-action';
import { changedOptions } from '../_cards/options';
import { BOT_KINDS } from '../_cards/read-seats';
import { cardFace, findCardFace, offeredCardGames } from '../_faces';

const newTableForm = z.object({ jogo: typedText(20), rascunho: formNonce });

export async function openNewTable(form: FormData): Promise<void> {
  const { jogo, rascunho } = readForm(form, newTableForm);
  await requireOffered(jogo);
  const face = findCardFace(jogo) ?? missingPage();
  const match = { game: face.game, options: face.readOptions(form), state: null, isStopped: false };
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
  const isReclaiming = pressedButton(form) === 'sou-eu';
  const back = withQuery(path, { nome });
  await act(back, async () => {
    const refusal = await asPlayer(form, (player) =>
      playAtTable(player, code, { type: 'join', typedName: nome, isReclaiming }),
    );
    return refusal ? withQuery(back, { aviso: refusal }) : path;
  });
}

function send(form: FormData, given: SeatCommand, query?: Query, draft?: Query): Promise<void> {
  const { code, path } = tableOf(form, query);
  return cardAction(form, path, draft, (player, decisions) =>
    playAtTable(player, code, { ...given, decisions }),
  );
}

/**
 * Reads every game's draft, because typed values must survive a store failure and only the store knows the
 * table's game.
 */
function anyGamesDraft(form: FormData): Query {
  const typed = offeredCardGames().flatMap((face) => Object.entries(face.readDraft?.(form) ?? {}));
  return Object.fromEntries(typed.filter(([, text]) => text));
}

export async function moveAtTable(form: FormData): Promise<void> {
  await send(
    form,
    matchCommand(form, (game) => cardFace(game).readMove(form)),
    {},
    anyGamesDraft(form),
  );
}

const COMMANDS = new Map<string, SeatCommand>([
  ['fechar', { type: 'close' }],
  ['sair', { type: 'leave' }],
  ['destravar', { type: 'unstall' }],
  ['voltar', { type: 'resume' }],
  ...[...BOT_KINDS].map(([kind, level]): [string, SeatCommand] => [
    `robo-${kind}`,
    { type: 'add-bot', level },
  ]),
]);

const NO_MOVE: SeatCommand = { type: 'move', read: () => undefined };

function readCommand(form: FormData): SeatCommand {
  const pressed = pressedButton(form);
  const readOptions = (game: string, current: unknown): unknown =>
    changedOptions(cardFace(game), form, current);
  if (pressed === 'comecar') return { type: 'start', readOptions };
  if (pressed === 'escolher') return { type: 'choose', readOptions };
  const [, verb, seat] = /^(subir|remover)-(\d+)$/.exec(pressed) ?? [];
  if (verb) return { type: verb === 'subir' ? 'move-up' : 'remove', seat: Number(seat) };
  return COMMANDS.get(pressed) ?? NO_MOVE;
}

export async function runTable(form: FormData): Promise<void> {
  const given = readCommand(form);
  const { ver } = readForm(form, z.object({ ver: z.literal('jogadores').optional().catch(undefined) }));
  const staysOnScreen = !['move', 'start', 'unstall', 'resume'].includes(given.type);
  await send(form, given, { ver: staysOnScreen ? ver : undefined });
}

/**
 * Redraws the table. An action is used because a failed `router.refresh()` leaves the page, and a failed action
 * does not.
 */
export async function redrawTable(_form: FormData): Promise<void> {
  refresh();
}
