import 'server-only';
import { z } from 'zod';
import { readForm, typedText } from '@/app/_site/server/action';
import { asPlayer } from '@/app/_site/server/session';
import { vote } from '@/lib/soletra/votes';
import type { Source } from '@/lib/soletra/words/source';

const voteForm = z.object({ devia: typedText(80), desconheco: typedText(80) });

/** Takes the vote in a form, if it has one. */
export async function takeVote(form: FormData, source: Source): Promise<void> {
  const { devia, desconheco } = readForm(form, voteForm);
  if (devia || desconheco)
    await asPlayer(form, (player) => vote(player, source, devia ? 'wanted' : 'unknown', devia || desconheco));
}
