'use server';

import { z } from 'zod';
import { siteStore } from '@/app/_server/store';
import { isCustomId } from '@/lib/records/puzzle';
import { dismissReports } from '@/lib/records/puzzle-reports';
import { dropVotes } from '@/lib/records/votes';
import { act, readForm, typedText } from '../_server/action';
import { withQuery } from '../_text/url';
import { isOwner, signIn, signOut } from './_parts/gate';
import { findTarget } from './_parts/target';

const ownerForm = z.object({ senha: typedText(1000), acao: typedText(20), link: typedText(300) });

export async function enterPanel(form: FormData): Promise<void> {
  await act('/painel', async () =>
    withQuery('/painel', { aviso: (await signIn(readForm(form, ownerForm).senha)) ?? undefined }),
  );
}

export async function runPanel(form: FormData): Promise<void> {
  const { acao, link } = readForm(form, ownerForm);
  const back = withQuery('/painel', { ver: 'moderar', link });
  await act(back, async () => {
    if (!(await isOwner())) return withQuery(back, { aviso: 'signed-out' });
    const store = await siteStore();
    if (acao === 'tirar') await (await findTarget(store, link))?.takeDown();
    else if (acao === 'manter' && isCustomId(link)) await dismissReports(store, link);
    else if (acao === 'sair') await signOut();
    else return back;
    return acao === 'sair' ? '/painel' : withQuery('/painel', { ver: 'moderar', aviso: acao });
  });
}

const tickedWords = z.array(typedText(100)).max(200).catch([]);

export async function discardVotes(form: FormData): Promise<void> {
  const back = '/painel?ver=palavras';
  await act(back, async () => {
    if (!(await isOwner())) return withQuery(back, { aviso: 'signed-out' });
    const store = await siteStore();
    for (const word of tickedWords.parse(form.getAll('mais'))) await dropVotes(store, 'wanted', word);
    for (const word of tickedWords.parse(form.getAll('menos'))) await dropVotes(store, 'unknown', word);
    return back;
  });
}
