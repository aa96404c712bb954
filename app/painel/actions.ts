'use server';

import { z } from 'zod';
import { act, readForm, typedText } from '@/app/_site/server/action';
import { currentSite, siteStore } from '@/app/_site/server/store';
import { withQuery } from '@/app/_site/text/url';
import { dismissReportsOf, takeDown } from '@/lib/owner/moderation';
import { dropVotes } from '@/lib/soletra/votes';
import { enter, isOwner, leave } from './_parts/gate';
import { panelAddress, placeIn, ticksSent, wordsAddress } from './_parts/place';

const ownerForm = z.object({
  senha: typedText(1000),
  acao: typedText(20),
  ver: typedText(20),
  link: typedText(300),
  pagina: typedText(3),
  mais: typedText(2000),
  menos: typedText(2000),
});

/** As `act`, but someone who is not signed in is asked for the password, and then returns to `back`. */
const actAsOwner = (back: string, work: () => Promise<string>): Promise<void> =>
  act(back, async () => ((await isOwner()) ? work() : withQuery(back, { aviso: 'signed-out' })));

export async function enterPanel(form: FormData): Promise<void> {
  const typed = readForm(form, ownerForm);
  const back = panelAddress(placeIn(typed));
  await act(back, async () => withQuery(back, { aviso: await enter(typed.senha) }));
}

/** Script sends only the arguments that an action declares, and the guard refuses a POST with no form. */
export async function leavePanel(_form: FormData): Promise<void> {
  await act('/painel', async () => {
    await leave();
    return '/painel';
  });
}

export async function moderate(form: FormData): Promise<void> {
  const { acao, link, pagina } = readForm(form, ownerForm);
  const back = panelAddress({ ver: 'moderar', link, pagina });
  await actAsOwner(back, async () => {
    const site = await currentSite();
    if (acao === 'tirar') await takeDown(site, link);
    if (acao === 'manter' && (await dismissReportsOf(site, link)))
      return panelAddress({ ver: 'moderar', pagina, aviso: 'manter' });
    // That page reads from the store what has become of the link.
    return back;
  });
}

export async function discardVotes(form: FormData): Promise<void> {
  const ticks = ticksSent(form);
  await actAsOwner(wordsAddress(ticks), async () => {
    const store = await siteStore();
    for (const word of ticks.mais) await dropVotes(store, 'wanted', word);
    for (const word of ticks.menos) await dropVotes(store, 'unknown', word);
    const isEmpty = ticks.mais.length + ticks.menos.length === 0;
    return panelAddress({ ver: 'palavras', aviso: isEmpty ? 'no-ticks' : undefined });
  });
}
