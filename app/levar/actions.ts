'use server';

import { act } from '@/app/_site/server/action';
import { asPlayer } from '@/app/_site/server/session';
import { renewSecret, signOthersOut } from '@/lib/player/devices';
import { replaceKey } from '@/lib/player/keys';
import { identify, type Player } from '@/lib/player/player';

/** A device that was signed out would do the work on a new, empty player, and be told that it had succeeded. */
const actIfSignedIn = (
  form: FormData,
  back: string,
  work: (player: Player) => Promise<string>,
): Promise<void> =>
  act(back, () =>
    asPlayer(form, async (player) =>
      (await identify({ ...player })).wasForgotten ? '/entrar?aviso=desconectado' : work(player),
    ),
  );

export async function changeKey(form: FormData): Promise<void> {
  const back = '/levar?ver=trocar';
  await actIfSignedIn(form, back, async (player) =>
    (await replaceKey(player)) ? '/levar?ver=chave&aviso=trocada' : back,
  );
}

export async function beginSignOut(form: FormData): Promise<void> {
  await actIfSignedIn(form, '/levar', async (player) => {
    await renewSecret(player);
    return '/levar?ver=desconectar';
  });
}

export async function signOut(form: FormData): Promise<void> {
  const back = '/levar?ver=desconectar';
  await actIfSignedIn(form, back, async (player) =>
    (await signOthersOut(player)) ? '/levar?ver=chave&aviso=desconectados' : back,
  );
}
