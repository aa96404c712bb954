'use server';

import { RedirectType, redirect } from 'next/navigation';
import { z } from 'zod';
import { offeredGroups } from '@/app/_faces';
import { act, readForm, typedText } from '@/app/_site/server/action';
import { today } from '@/app/_site/server/clock';
import { missingPage } from '@/app/_site/server/page';
import { report } from '@/app/_site/server/report';
import { asPlayer } from '@/app/_site/server/session';
import { TROUBLE_TEXT } from '@/app/_site/text/trouble';
import { withQuery } from '@/app/_site/text/url';
import { randomToken } from '@/lib/bytes';
import { deletePuzzle, editPuzzle, reportPuzzle } from '@/lib/soletra/custom/authoring';
import type { Edit, EditFault } from '@/lib/soletra/custom/puzzle-edit';
import { isCustomId } from '@/lib/soletra/custom/record';
import { authorPath, puzzlePath, reportPath } from '../_puzzle/paths';
import { faultTexts } from '../criar/faults';
import { readEdit } from './edit-form';

const puzzleForm = z.object({
  dia: typedText(40),
  pagina: typedText(2),
  /** Where a button that saves goes next: a place in `nextPaths`, `turmas`, `turmas:CODE`, or a page of the list. */
  depois: typedText(20),
});

function readPuzzleForm(form: FormData): z.output<typeof puzzleForm> {
  const fields = readForm(form, puzzleForm);
  return isCustomId(fields.dia) ? fields : missingPage();
}

/** What was typed, and what is wrong with it. */
export type RefusedEdit = { edit: Edit; faults: string[] };

const NO_WORDS = 'O desafio precisa de pelo menos uma palavra. Para tirar todas, apague o desafio.';
const NOT_AUTHOR = 'Só quem criou o desafio pode editá-lo, enquanto ele existir.';

function textsOf(faults: EditFault[]): string[] {
  const [first] = faults;
  if (first?.code === 'no-words') return [NO_WORDS];
  if (first?.code === 'bad-goal') return [`A meta é um número de 1 a ${first.limit}, o total de palavras.`];
  if (first?.code === 'bad-day') return ['Escreva o último dia com dia, mês e ano, como 05/03/2027.'];
  return faultTexts(
    faults.filter(
      (fault) => fault.code !== 'no-words' && fault.code !== 'bad-goal' && fault.code !== 'bad-day',
    ),
  );
}

/** The address differs after each save, which makes the editor reset its fields. */
const savedPath = (id: string, pagina?: string): string =>
  withQuery(authorPath(id), { pagina, salvo: randomToken().slice(0, 6) });

const nextPaths = (id: string): Map<string, string> =>
  new Map([
    ['jogo', puzzlePath(id)],
    ['folha', `${puzzlePath(id)}/folha`],
    ['gabarito', `${puzzlePath(id)}/folha?ver=gabarito`],
    ['sobras', withQuery('/soletra/criar', { sobras: id })],
  ]);

/** A refusal is returned instead of redirecting, because an edit is too long for an address. */
export async function saveEdit(_previous: RefusedEdit | null, form: FormData): Promise<RefusedEdit> {
  const { dia, pagina, depois } = readPuzzleForm(form);
  const edit = readEdit(form);
  try {
    const refusal = await asPlayer(form, (player) => editPuzzle(player, dia, edit));
    if (refusal) return { edit, faults: refusal === 'not-author' ? [NOT_AUTHOR] : textsOf(refusal) };
  } catch (error) {
    return { edit, faults: [TROUBLE_TEXT[report(error)].detail] };
  }
  if (depois.startsWith('turmas')) await offeredGroups()?.setPuzzle(form);
  const next = nextPaths(dia).get(depois);
  if (next) redirect(next, RedirectType.push);
  redirect(savedPath(dia, /^\d+$/.test(depois) ? depois : pagina), RedirectType.replace);
}

export async function removePuzzle(form: FormData): Promise<void> {
  const { dia } = readPuzzleForm(form);
  await act(withQuery(authorPath(dia), { ver: 'apagar' }), async () => {
    await asPlayer(form, (player) => deletePuzzle(player, dia));
    return puzzlePath(dia);
  });
}

export async function sendReport(form: FormData): Promise<void> {
  const { dia } = readPuzzleForm(form);
  await act(reportPath(dia), async () => {
    await asPlayer(form, (player) => reportPuzzle(player, dia, today()));
    return withQuery(reportPath(dia), { aviso: 'enviada' });
  });
}
