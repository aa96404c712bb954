'use server';

import { actAsOwner, panelAddress } from '@/app/_site/server/owner';
import { siteStore } from '@/app/_site/server/store';
import { dropVotes } from '@/lib/soletra/votes';
import { ticksSent, wordsAddress } from './ticks';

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
