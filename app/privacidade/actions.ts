'use server';

import { z } from 'zod';
import { act, readForm, typedText } from '@/app/_site/server/action';
import { currentPlayer, forgetCookie } from '@/app/_site/server/session';
import { erasePlayer } from '@/lib/player/devices';
import { deleteOwnPuzzles } from '@/lib/soletra/custom/authoring';

export async function eraseEverything(form: FormData): Promise<void> {
  const { desafios } = readForm(form, z.object({ desafios: typedText(10) }));
  await act('/privacidade?ver=apagar', async () => {
    const player = await currentPlayer();
    if (player && desafios === 'apagar') await deleteOwnPuzzles(player);
    if (player) await erasePlayer(player);
    await forgetCookie();
    return '/?aviso=apagado';
  });
}
