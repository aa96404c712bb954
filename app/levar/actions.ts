'use server';

import { z } from 'zod';
import { offeredGames } from '@/app/_faces';
import { SIDE_VALUES } from '@/app/_site/forms/merge-sides';
import { act, readForm } from '@/app/_site/server/action';
import { asPlayer } from '@/app/_site/server/session';
import { renewSecret, signOthersOut } from '@/lib/player/devices';
import type { Picks } from '@/lib/player/merge-steps';
import { acceptTransfer, makeTransfer, readTransfer } from '@/lib/player/transfer';

export async function makeLink(form: FormData): Promise<void> {
  await act('/levar', () =>
    asPlayer(form, async (player) => `/levar/${await makeTransfer(player, Date.now())}`),
  );
}

const linkForm = z.object({
  codigo: z
    .string()
    .regex(/^[\w-]{1,200}$/)
    .catch('x'),
});

const readPicks = (form: FormData): Picks =>
  Object.fromEntries(
    offeredGames().flatMap(({ id }) =>
      SIDE_VALUES.filter(({ value }) => value === form.get(id)).map(({ side }) => [id, side]),
    ),
  );

export async function joinDevices(form: FormData): Promise<void> {
  const { codigo } = readForm(form, linkForm);
  const link = `/levar/${codigo}`;
  await act(link, () =>
    asPlayer(form, async (player) => {
      const transfer = await readTransfer(player, codigo, Date.now());
      return transfer && (await acceptTransfer(player, transfer, readPicks(form))) ? '/?aviso=juntos' : link;
    }),
  );
}

export async function beginSignOut(form: FormData): Promise<void> {
  await act('/levar', async () => {
    await asPlayer(form, renewSecret);
    return '/levar?ver=desconectar';
  });
}

export async function signOut(form: FormData): Promise<void> {
  await act('/levar?ver=desconectar', async () => {
    await asPlayer(form, signOthersOut);
    return '/?aviso=desconectados';
  });
}
