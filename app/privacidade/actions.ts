'use server';

import { offeredFaces } from '@/app/_faces';
import { act } from '@/app/_site/server/action';
import { currentPlayer, forgetCookie } from '@/app/_site/server/session';
import { erasePlayer } from '@/lib/player/devices';

export async function eraseEverything(form: FormData): Promise<void> {
  await act('/privacidade?ver=apagar', async () => {
    const player = await currentPlayer();
    if (player) {
      for (const { erasure } of offeredFaces()) await erasure?.choice?.apply(player, form);
      await erasePlayer(player);
    }
    await forgetCookie();
    return '/?aviso=apagado';
  });
}
