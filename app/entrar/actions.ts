'use server';

import { z } from 'zod';
import { offeredFaces, offeredGames } from '@/app/_faces';
import { SIDE_VALUES } from '@/app/_site/forms/merge-sides';
import { returnForm } from '@/app/_site/player/addresses';
import { afterLeaving, endVisit } from '@/app/_site/player/end-visit';
import { tryTypedKey } from '@/app/_site/player/typed-key';
import { act, formNonce, readForm, typedText } from '@/app/_site/server/action';
import {
  type HeldPlayer,
  heldTag,
  holdPlayers,
  holdVisit,
  isSameCookie,
  MAX_PLAYERS,
  readDevice,
} from '@/app/_site/server/device';
import { asPlayer, currentPlayer, forgetPlayer, requireOwnForm } from '@/app/_site/server/session';
import { currentSite, forgetWrites } from '@/app/_site/server/store';
import { withQuery } from '@/app/_site/text/url';
import { randomToken } from '@/lib/bytes';
import { isCard, playerId } from '@/lib/player/cookie';
import { leaveDevice } from '@/lib/player/devices';
import { enterWithKey } from '@/lib/player/entering';
import { ensureKey } from '@/lib/player/keys';
import { mergePlayers } from '@/lib/player/merge';
import type { Picks } from '@/lib/player/merge-steps';
import { isSameName, MAX_NAME_LENGTH, tidyName } from '@/lib/player/names';
import { viewPlayer } from '@/lib/player/player';
import { onPrimary } from '@/lib/store/store';

/** Makes the player of `cookie` the current one, beside the device's others, and gives the address to go to. */
async function admit(cookie: string, volta: string | undefined, nickname = ''): Promise<string> {
  const [{ players, current }, site] = [await readDevice(), await currentSite()];
  const seen = await Promise.all(
    players.map(async (held) => ({
      held,
      ...(await viewPlayer({ ...site, store: onPrimary(site.store), cookie: held.cookie }, 'all')),
    })),
  );
  const same = seen.find(({ id }) => id === playerId(cookie))?.held;
  // Someone who has a nickname keeps it, even if they have not played yet.
  const others = seen
    .filter(({ held, fields }) => held !== same && (held.nickname || Object.keys(fields).length > 0))
    .map(({ held }) => held);
  const isFull = others.length >= MAX_PLAYERS;
  if (isFull || (same && !isSameCookie(same.cookie, cookie))) await leaveDevice({ ...site, cookie });
  if (isFull) return withQuery('/entrar', { aviso: 'cheio', volta });
  await endVisit();
  await (same ? holdPlayers(players, same.cookie) : holdPlayers([...others, { cookie, nickname }], cookie));
  // A card never merges, so there is nothing to ask.
  return current && others.includes(current) && !isCard(cookie) && !isCard(current.cookie)
    ? withQuery('/entrar?ver=dois', { com: heldTag(current), volta })
    : (volta ?? '/?aviso=entrou');
}

async function welcomeCard(cookie: string): Promise<{ name: string; path: string }> {
  const site = await currentSite();
  for (const face of offeredFaces()) {
    const welcome = await face.welcomeCard?.({ ...site, store: onPrimary(site.store), cookie });
    if (welcome) return welcome;
  }
  return { name: 'Cartão', path: '/' };
}

const enterForm = returnForm.extend({
  rascunho: formNonce,
  publico: z.string().catch(''),
  meu: z.string().catch(''),
});

export async function enter(form: FormData): Promise<void> {
  const { rascunho, publico, meu, volta } = readForm(form, enterForm);
  const back = withQuery('/entrar', { volta, publico: publico && 'sim', meu: meu && 'sim' });
  await act(back, () =>
    tryTypedKey(
      form,
      back,
      async (attempt) =>
        enterWithKey(await currentSite(), {
          ...attempt,
          token: rascunho,
          isVisit: publico !== '',
          isOwnDevice: meu !== '',
        }),
      async ({ cookie, endsAt }) => {
        const { name, path } = isCard(cookie) ? await welcomeCard(cookie) : { name: '', path: volta };
        if (!endsAt) return admit(cookie, path, name);
        if ((await readDevice()).visit?.cookie !== cookie) await endVisit();
        await holdVisit(cookie, name);
        return path ?? '/';
      },
    ),
  );
}

/** Cut by code points, which keeps the list within a cookie's size. */
const nickname = typedText(MAX_NAME_LENGTH).transform(tidyName);

const namesForm = returnForm.extend({ com: typedText(8), antes: nickname, apelido: nickname });

const hasNamesakes = (players: HeldPlayer[]): boolean =>
  players.some((one, at) =>
    players.slice(0, at).some((other) => one.nickname && isSameName(one.nickname, other.nickname)),
  );

const renamed = (held: HeldPlayer, typed: string): HeldPlayer => ({
  ...held,
  nickname: typed || held.nickname,
});

export async function addPlayer(form: FormData): Promise<void> {
  const { antes, apelido, volta } = readForm(form, namesForm);
  const back = withQuery('/entrar?ver=outra', { antes, apelido, volta });
  await act(back, async () => {
    await requireOwnForm(form);
    const { players, current } = await readDevice();
    if (players.length >= MAX_PLAYERS) return '/entrar?aviso=cheio';
    // The player is stored with their first move, like any newcomer.
    const added = { cookie: randomToken(), nickname: apelido };
    const all = [...players.map((held) => (held === current ? renamed(held, antes) : held)), added];
    if (hasNamesakes(all)) return withQuery(back, { aviso: 'repetido' });
    await endVisit();
    await holdPlayers(all, added.cookie);
    return volta ?? '/';
  });
}

export async function keepBoth(form: FormData): Promise<void> {
  const { com, antes, apelido, volta } = readForm(form, namesForm);
  const back = withQuery('/entrar?ver=dois', { com, antes, apelido, volta });
  await act(back, async () => {
    await requireOwnForm(form);
    const { players, current } = await readDevice();
    const all = players.map((held) => {
      if (held === current) return renamed(held, apelido);
      return heldTag(held) === com ? renamed(held, antes) : held;
    });
    if (hasNamesakes(all)) return withQuery(back, { aviso: 'repetido' });
    await holdPlayers(all, current?.cookie);
    return volta ?? '/?aviso=entrou';
  });
}

const readPicks = (form: FormData): Picks =>
  Object.fromEntries(
    offeredGames().flatMap(({ id }) =>
      SIDE_VALUES.filter(({ value }) => value === form.get(id)).map(({ side }) => [id, side]),
    ),
  );

export async function mergeBoth(form: FormData): Promise<void> {
  const { com, volta } = readForm(form, namesForm);
  await act(withQuery('/entrar?ver=juntar', { com, volta }), async () => {
    const { players, current, visit } = await readDevice();
    const other = players.find((held) => held !== current && heldTag(held) === com);
    if (!other || visit) return '/entrar';
    const isMerged = await asPlayer(form, ({ store, features, cookie }) =>
      mergePlayers({ store, features, cookie }, { store, features, cookie: other.cookie }, readPicks(form)),
    );
    if (!isMerged) return '/entrar?aviso=separados';
    await holdPlayers(
      players.filter((held) => held !== other),
      current?.cookie,
    );
    return volta ?? '/?aviso=juntos';
  });
}

export async function beginLeaving(form: FormData): Promise<void> {
  await act('/entrar', async () => {
    await asPlayer(form, ensureKey);
    return '/entrar?ver=sair';
  });
}

export async function leave(form: FormData): Promise<void> {
  await act('/entrar', async () => {
    await requireOwnForm(form);
    const [{ visit }, player] = [await readDevice(), await currentPlayer()];
    if (visit) {
      await endVisit();
      await forgetWrites();
    } else if (player) {
      await leaveDevice(player);
      await forgetPlayer();
    }
    // After a card, the next pupil is waiting to enter.
    return isCard(player?.cookie ?? '') ? '/entrar?aviso=cartao' : afterLeaving('saiu');
  });
}
