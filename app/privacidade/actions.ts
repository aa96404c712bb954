'use server';

import { erasePlayer } from '@/lib/player/devices';
import { act } from '../_server/action';
import { currentPlayer, forgetCookie } from '../_server/session';

// Declared though unused: Next sends only declared arguments, and the middleware lets only forms through.
export async function eraseEverything(_form: FormData): Promise<void> {
  await act('/privacidade?ver=apagar', async () => {
    const player = await currentPlayer();
    if (player) await erasePlayer(player);
    await forgetCookie();
    return '/?aviso=apagado';
  });
}
