// The editor's own action calls this once it has saved. No form posts to it, so it is not a server action.

import { RedirectType, redirect } from 'next/navigation';
import { z } from 'zod';
import { act, readForm, typedText } from '@/app/_site/server/action';
import { asPlayer } from '@/app/_site/server/session';
import { type Query, withQuery } from '@/app/_site/text/url';
import { readCode } from '@/lib/share/code';
import { commandTurma } from '@/lib/turma/commands';

/** More than anyone organises, even after a merge. */
const MAX_TICKED = 60;

const puzzleForm = z.object({ desafio: typedText(40), depois: typedText(20) });

/** Sets one puzzle for each turma that is ticked. One that refuses does not stop the others. `turmas:CODE` only opens that turma's results. */
export async function setPuzzleForMany(form: FormData): Promise<void> {
  const { desafio, depois } = readForm(form, puzzleForm);
  const ticked = form.getAll('turmas').slice(0, MAX_TICKED);
  const codes = ticked.flatMap((code) => readCode(String(code)) ?? []);
  const tab = (code: string, query: Query): string =>
    withQuery(`/turma/${code}`, { ver: 'desafios', ...query });
  const opened = readCode(depois.slice('turmas:'.length));
  if (opened) redirect(tab(opened, { desafio }), RedirectType.push);
  await act('/turma', () =>
    asPlayer(form, async (player) => {
      const refused: string[] = [];
      for (const code of codes) {
        const aviso = await commandTurma(player, code, { type: 'set-puzzle', puzzle: desafio });
        if (aviso) refused.push(tab(code, { aviso }));
      }
      const [only, second] = codes;
      return (
        refused[0] ??
        (only && !second ? tab(only, { desafio }) : `/turma?aviso=${only ? 'passado' : 'nenhuma'}`)
      );
    }),
  );
}
