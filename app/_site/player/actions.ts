'use server';

import { confirmVisit } from '@/lib/player/entering';
import { declineKey, ensureKey } from '@/lib/player/keys';
import { act, readForm, typedText } from '../server/action';
import { heldTag, holdPlayers, readDevice } from '../server/device';
import { asPlayer } from '../server/session';
import { withQuery } from '../text/url';
import { returnForm } from './addresses';
import { endVisit } from './end-visit';
import { tryTypedKey } from './typed-key';

export async function showKey(form: FormData): Promise<void> {
  const { volta } = readForm(form, returnForm);
  await act(volta ?? '/levar', async () => {
    await asPlayer(form, ensureKey);
    return withQuery('/levar?ver=chave', { volta });
  });
}

export async function declineOffer(form: FormData): Promise<void> {
  const { volta = '/' } = readForm(form, returnForm);
  await act(volta, async () => {
    await asPlayer(form, declineKey);
    return volta;
  });
}

export async function retypeKey(form: FormData): Promise<void> {
  const { volta = '/levar' } = readForm(form, returnForm);
  await act(volta, () =>
    tryTypedKey(
      form,
      volta,
      (attempt) => asPlayer(form, (player) => confirmVisit(player, attempt)),
      async () => volta,
    ),
  );
}

const switchForm = returnForm.extend({ jogador: typedText(8) });

export async function switchPlayer(form: FormData): Promise<void> {
  const { jogador, volta = '/' } = readForm(form, switchForm);
  await act('/entrar', async () => {
    const { players } = await readDevice();
    const chosen = players.find((held) => heldTag(held) === jogador);
    if (!chosen) return '/entrar?aviso=ausente';
    await endVisit();
    await holdPlayers(players, chosen.cookie);
    return volta;
  });
}
