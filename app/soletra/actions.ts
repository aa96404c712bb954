'use server';

import { RedirectType, redirect } from 'next/navigation';
import { z } from 'zod';
import { act, readForm, typedText } from '@/app/_site/server/action';
import { today } from '@/app/_site/server/clock';
import { missingPage } from '@/app/_site/server/page';
import { type Query, withQuery } from '@/app/_site/text/url';
import type { Play } from '@/lib/soletra/play';
import { isSameList, type Move } from '@/lib/soletra/rules/game';
import { MAX_TYPED_LENGTH } from '@/lib/soletra/rules/waiting-word';
import { isAboutToOpen } from '@/lib/soletra/words/daily';
import { COMMAND_SCREENS, FILE_ORDER, pressKey, readOrder, shuffleOrder } from './_board/draft';
import { REFUSAL_NOTICES } from './_board/notices';
import { askedClue } from './_puzzle/asked-clue';
import { readFriendScore } from './_puzzle/friend-score';
import { isPuzzleId, openPuzzle, puzzlePath } from './_puzzle/paths';
import { type Played, playRequest } from './_puzzle/play';
import { takeVote } from './_puzzle/votes';

const boardForm = z.object({
  /** A date, or a custom puzzle's id. */
  dia: z.string().catch(today),
  /** Set by `/soletra`, whose puzzle changes at midnight. */
  hoje: typedText(1),
  palavra: typedText(MAX_TYPED_LENGTH),
  recusada: typedText(MAX_TYPED_LENGTH),
  ordem: typedText(FILE_ORDER.length).transform(readOrder),
  letra: typedText(1),
  tecla: z.enum(['apagar', 'limpar', 'embaralhar']).optional().catch(undefined),
  comando: typedText(1),
  amigo: typedText(7).transform(readFriendScore),
});

type Board = z.output<typeof boardForm>;

function readBoard(form: FormData): Board {
  const board = readForm(form, boardForm);
  if (isAboutToOpen(board.dia, today(), Date.now()))
    redirect(withQuery('/soletra', { dia: board.dia, palavra: board.palavra, falha: 'early' }));
  return isPuzzleId(board.dia) ? board : missingPage();
}

function address({ dia, ordem, amigo }: Board, query: Query): string {
  // The date keeps a friend's score off the next day's puzzle.
  const friend = amigo ? { dia: dia === today() ? dia : undefined, amigo } : {};
  return withQuery(puzzlePath(dia), { ...friend, ...query, ordem: ordem === FILE_ORDER ? undefined : ordem });
}

/** The address after a key that only edits the draft, or null for any other button. */
function addressAfterKey(board: Board): string | null {
  const { palavra, letra, tecla } = board;
  const refused = palavra === board.recusada;
  if (letra) return address(board, { palavra: pressKey(palavra, { letter: letra }, refused) });
  if (tecla === 'embaralhar')
    return address({ ...board, ordem: shuffleOrder(board.ordem) }, { palavra: refused ? '' : palavra });
  if (tecla)
    return address(board, { palavra: pressKey(palavra, tecla === 'apagar' ? 'delete' : 'clear', refused) });
  return null;
}

const addressAfterGuess = (board: Board, { verdict }: Played): string =>
  address(board, {
    aviso: verdict ?? undefined,
    palavra: verdict && verdict in REFUSAL_NOTICES ? board.palavra : undefined,
  });

const move = async (form: FormData, id: string, play: Play): Promise<Played> =>
  playRequest(form, { source: await openPuzzle(id), play });

const guessOf = ({ palavra }: Board): Move => ({ type: 'guess', typed: palavra, today: today() });

/** Handles every button of the board's form. */
export async function submitBoard(form: FormData): Promise<void> {
  const board = readBoard(form);
  if (form.has('devia')) return voteOnWord(form);
  const { palavra, comando, recusada } = board;
  if (askedClue(form)) {
    form.set('rascunho', palavra === recusada ? '' : palavra);
    return askClue(form);
  }
  const screen = board.letra || board.tecla ? undefined : COMMAND_SCREENS.get(comando || palavra.trim());
  const draft = comando && palavra !== recusada ? palavra : undefined;
  // Pushed, unlike a move, so that Back returns to the hive.
  if (screen) redirect(address(board, { ver: screen, palavra: draft }), RedirectType.push);
  await act(
    address(board, { palavra: board.palavra, dia: board.dia }),
    async () =>
      addressAfterKey(board) ??
      addressAfterGuess(board, await move(form, board.dia, { move: guessOf(board) })),
  );
}

/** `rascunho` holds the letters left in the field, which come back with the board. */
const clueForm = z.object({
  ver: z.literal('lista').optional().catch(undefined),
  rascunho: typedText(MAX_TYPED_LENGTH),
});

/** A move made from one of the side screens, which then shows `screenAfter`. */
async function sideMove(form: FormData, chosen: Move, screen: string, screenAfter?: string): Promise<void> {
  const board = readBoard(form);
  const { rascunho: palavra } = readForm(form, clueForm);
  await act(address(board, { ver: screen, palavra }), async () => {
    await move(form, board.dia, { move: chosen });
    return address(board, { ver: screenAfter, palavra });
  });
}

export async function quit(form: FormData): Promise<void> {
  await sideMove(form, { type: 'quit', at: Date.now() }, 'sair');
}

export async function showHints(form: FormData): Promise<void> {
  await sideMove(form, { type: 'hints' }, 'dicas', 'dicas');
}

/** A clue requested from the list is shown in the list. Any other request returns to the hive. */
export async function askClue(form: FormData): Promise<void> {
  const board = readBoard(form);
  const { ver, rascunho: palavra } = readForm(form, clueForm);
  const asked = askedClue(form);
  await act(address(board, { ver, palavra }), async () => {
    const game = asked && (await move(form, board.dia, { move: asked })).games.get(board.dia);
    if (ver !== 'lista' || asked?.type !== 'clue') return address(board, { palavra });
    const item = game && isSameList(game, asked.list) ? String(asked.index) : undefined;
    return address(board, { ver, item, palavra });
  });
}

export async function voteOnWord(form: FormData): Promise<void> {
  const board = readBoard(form);
  await act(address(board, {}), async () => {
    await takeVote(form, await openPuzzle(board.dia));
    return address(board, form.has('devia') ? { aviso: 'voted' } : {});
  });
}
