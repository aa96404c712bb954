'use server';

import { act } from '@/app/_site/server/action';
import { asPlayer } from '@/app/_site/server/session';
import { renewSecret, signOthersOut } from '@/lib/player/devices';
import { replaceKey } from '@/lib/player/keys';

export async function changeKey(form: FormData): Promise<void> {
  const back = '/levar?ver=trocar';
  await act(back, async () => ((await asPlayer(form, replaceKey)) ? '/levar?ver=chave&aviso=trocada' : back));
}

export async function beginSignOut(form: FormData): Promise<void> {
  await act('/levar', async () => {
    await asPlayer(form, renewSecret);
    return '/levar?ver=desconectar';
  });
}

export async function signOut(form: FormData): Promise<void> {
  const back = '/levar?ver=desconectar';
  await act(back, async () =>
    (await asPlayer(form, signOthersOut)) ? '/levar?ver=chave&aviso=desconectados' : back,
  );
}
