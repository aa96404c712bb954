'use server';

import { offeredFaces } from '@/app/_faces';
import { afterLeaving } from '@/app/_site/player/end-visit';
import { act } from '@/app/_site/server/action';
import { report } from '@/app/_site/server/report';
import { currentPlayer, forgetPlayer, requireOwnForm } from '@/app/_site/server/session';
import { type Erasure, erasePlayer } from '@/lib/player/devices';
import { identify, type Player } from '@/lib/player/player';
import { isInCharge } from '@/lib/player/visits';

const BACK = '/privacidade?ver=apagar';

async function erase(player: Player, form: FormData): Promise<Erasure> {
  // Each step gets a copy, because a step replaces a void cookie, and `erasePlayer` must see the one that was sent.
  if (!isInCharge(await identify({ ...player }))) return 'unconfirmed';
  for (const { erasure } of offeredFaces()) await erasure?.choice?.apply({ ...player }, form);
  return erasePlayer(player);
}

export async function eraseEverything(form: FormData): Promise<void> {
  await act(BACK, async () => {
    await requireOwnForm(form);
    const player = await currentPlayer();
    if (!player) return '/?aviso=nada';
    const outcome = await erase(player, form).catch((error: unknown) => void report(error));
    // The usual page for a failure says that nothing was lost, which may be untrue here.
    if (!outcome) return `${BACK}&aviso=incerto`;
    if (outcome === 'unconfirmed') return BACK;
    await forgetPlayer();
    return afterLeaving(outcome === 'nothing' ? 'nada' : 'apagado');
  });
}
