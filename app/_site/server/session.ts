import 'server-only';
import { headers } from 'next/headers';
import { cache } from 'react';
import { z } from 'zod';
import { deriveToken, randomToken, TOKEN_PATTERN } from '@/lib/bytes';
import { cookieForNewcomer, playerId, secretIn } from '@/lib/player/cookie';
import type { Player } from '@/lib/player/player';
import { type Creation, countCreation } from '@/lib/player/rate-limit';
import { ensureSecret } from '@/lib/store/secret';
import type { Store } from '@/lib/store/store';
import { isFromScript } from '../guard/next-protocol';
import { BUILD_FIELD } from '../guard/post';
import { COOKIE_NAME, VISIT_COOKIE } from '../guard/redirects';
import { clientAddress } from './address';
import { dropVisit, holdPlayers, holdVisit, readDevice } from './device';
import { CookieRefused, PlayerChanged } from './report';
import { currentSite, forgetWrites, passOnWrites } from './store';

export const NEWCOMER_FIELD = 'novo';
export const DRAWN_FOR_FIELD = 'feita-para';

const token = z.string().regex(TOKEN_PATTERN).optional().catch(undefined);

async function sentCookie(): Promise<string | undefined> {
  const { visit, current } = await readDevice();
  return (visit ?? current)?.cookie;
}

export const hasCookie = async (): Promise<boolean> => (await sentCookie()) !== undefined;

/** Shared by all the components that draw one page. */
const pageState = cache((): { newcomerToken?: string } => ({}));

function claimNewcomerToken(): string {
  const state = pageState();
  state.newcomerToken ??= randomToken();
  return state.newcomerToken;
}

/** The player who is looking at a page, or null for a visitor. */
export async function currentPlayer(): Promise<Player | null> {
  const cookie = await sentCookie();
  return cookie ? { ...(await currentSite()), cookie, newcomerToken: claimNewcomerToken } : null;
}

/** One token for all the forms of a page whose device has no cookie, or a void one. */
export const newcomerToken = async (): Promise<string | undefined> =>
  (await sentCookie()) ? pageState().newcomerToken : claimNewcomerToken();

/**
 * A tag for this device's cookie, if the page has read its player and found that the device was erased or signed out.
 * Only such a read claims a newcomer's token while there is a cookie, so this asks the store nothing.
 */
export async function forgottenCookieTag(): Promise<string | undefined> {
  const cookie = await sentCookie();
  return cookie && pageState().newcomerToken ? deriveToken('forgotten', cookie) : undefined;
}

/** A merge changes a cookie's id and signing others out changes its secret, so either tag identifies the player. */
const formTags = (cookie: string): string[] =>
  [playerId(cookie), secretIn(cookie)].map((part) => deriveToken('form', part).slice(0, 6));

/** What a form carries to say for whom it was drawn. */
export async function drawnFor(): Promise<string | undefined> {
  const cookie = await sentCookie();
  return cookie && formTags(cookie).join('.');
}

/** Refuses a form from an old tab, or from the Back button, that was drawn for another player. */
export async function requireOwnForm(form: FormData): Promise<void> {
  const { visit, current, players } = await readDevice();
  const [cookie, tags] = [(visit ?? current)?.cookie, form.get(DRAWN_FOR_FIELD)];
  if (!cookie) return;
  if (typeof tags === 'string' && formTags(cookie).some((tag) => tags.includes(tag))) return;
  // A newcomer's form was drawn for nobody, so it belongs to whoever is alone on the device. Waiting words come in
  // no drawn form, and carry tags of their own.
  const isForeign = form.get(NEWCOMER_FIELD) ? form.has(BUILD_FIELD) && (visit || players.length > 1) : tags;
  if (isForeign) throw new PlayerChanged();
}

async function renewCookie(cookie: string): Promise<void> {
  const { visit, current, players } = await readDevice();
  if (visit) return holdVisit(cookie, visit.nickname);
  await holdPlayers(
    players.map((held) => (held === current ? { ...held, cookie } : held)),
    cookie,
  );
}

/** Takes whoever is playing off this device. */
export async function forgetPlayer(): Promise<void> {
  const { visit, current, players } = await readDevice();
  await (visit ? dropVisit() : holdPlayers(players.filter((held) => held !== current)));
  await forgetWrites();
}

/** The address by which limits count this request, unless the owner has turned them off. */
export const limitedAddress = async (): Promise<string | undefined> =>
  process.env.RATE_LIMIT === 'off'
    ? undefined
    : clientAddress(await headers(), process.env, process.env.VARANDA_EDGE === '1');

/** With the limit on or off, this creates the site's secret: pages sign links with it, and a page may not write. */
async function limitCreation(store: Store, creation: Creation): Promise<void> {
  const address = await limitedAddress();
  await (address ? countCreation(store, creation, address) : ensureSecret(store));
}

/** Runs a POST's work as its player, who is created if need be, and then renews the cookie. */
export async function asPlayer<Outcome>(
  form: FormData,
  work: (player: Player) => Promise<Outcome>,
): Promise<Outcome> {
  await requireOwnForm(form);
  const { visit } = await readDevice();
  const [sent, newcomer] = [await sentCookie(), token.parse(form.get(NEWCOMER_FIELD))];
  // A form without the token was drawn for a device with a cookie. If no cookie came with it, the browser dropped
  // it.
  if (!sent && !newcomer && isFromScript(await headers())) throw new CookieRefused();
  // A visit that has ended acts as a newcomer who may store nothing, and keeps its cookie.
  let hasVisitEnded = false;
  function newcomerToken(): string {
    hasVisitEnded = visit !== undefined;
    return newcomer ?? randomToken();
  }
  const site = await currentSite();
  const cookie = sent ?? cookieForNewcomer(newcomerToken());
  const player: Player = {
    ...site,
    cookie,
    newcomerToken,
    async mayCreate(creation) {
      if (hasVisitEnded) throw new PlayerChanged();
      await limitCreation(site.store, creation);
    },
  };
  try {
    const outcome = await work(player);
    if (!hasVisitEnded) await renewCookie(player.cookie);
    return outcome;
  } catch (error) {
    // A write that reports failure may still have been made, so the device gets its new cookie anyway.
    if (player.cookie !== sent && !hasVisitEnded) await renewCookie(player.cookie);
    throw error;
  } finally {
    await passOnWrites();
  }
}

/** Whether this request gave a device its first cookie. */
export async function isCookieNew(): Promise<boolean> {
  const sent = (await headers()).get('cookie') ?? '';
  return (await hasCookie()) && ![COOKIE_NAME, VISIT_COOKIE].some((name) => sent.includes(`${name}=`));
}
