'use server';

import { z } from 'zod';
import { act, readForm, typedText } from '@/app/_site/server/action';
import { actAsOwner, enter, leave, panelAddress } from '@/app/_site/server/owner';
import { currentSite } from '@/app/_site/server/store';
import { withQuery } from '@/app/_site/text/url';
import { dismissReportsOf, takeDown } from '@/lib/owner/moderation';
import { addressParams } from './tabs';

const ownerForm = z.object({
  senha: typedText(1000),
  acao: typedText(20),
  link: typedText(300),
  pagina: typedText(3),
});

export async function enterPanel(form: FormData): Promise<void> {
  const typed = readForm(form, ownerForm);
  const back = panelAddress(
    readForm(form, z.object(Object.fromEntries(addressParams().map((name) => [name, typedText(2000)])))),
  );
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
    // The page reads the store again, and says what happened to the link.
    return back;
  });
}
