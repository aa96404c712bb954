import 'server-only';
import { cookies, headers } from 'next/headers';
import { cache } from 'react';
import { z } from 'zod';
import { deriveToken, randomToken, TOKEN_PATTERN } from '@/lib/bytes';
import { PLAYER_TTL_SECONDS } from '@/lib/player/account';
import { COOKIE_PATTERN, cookieForNewcomer } from '@/lib/player/cookie';
import type { Player } from '@/lib/player/player';
import { type Creation, countCreation } from '@/lib/player/rate-limit';
import { ensureSecret } from '@/lib/store/secret';
import type { Store } from '@/lib/store/store';
import { isFromScript } from '../guard/next-protocol';
import { COOKIE_NAME } from '../guard/redirects';
import { clientAddress } from './address';
import { CookieRefused } from './report';
import { setCookie } from './request';
import { currentSite, forgetWrites, passOnWrites } from './store';

export const NEWCOMER_FIELD = 'novo';

const token = z.string().regex(TOKEN_PATTERN).optional().catch(undefined);
const cookieText = z.string().regex(COOKIE_PATTERN).optional().catch(undefined);

const sentCookie = async (): Promise<string | undefined> =>
  cookieText.parse((await cookies()).get(COOKIE_NAME)?.value);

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

const renewCookie = (value: string): Promise<void> =>
  setCookie({ name: COOKIE_NAME, value, maxAge: PLAYER_TTL_SECONDS });

export async function forgetCookie(): Promise<void> {
  (await cookies()).delete(COOKIE_NAME);
  await forgetWrites();
}

/** With the limit on or off, this creates the site's secret: pages sign links with it, and a page may not write. */
async function limitCreation(store: Store, creation: Creation): Promise<void> {
  const address = clientAddress(await headers(), process.env, process.env.VARANDA_EDGE === '1');
  await (process.env.RATE_LIMIT === 'off' ? ensureSecret(store) : countCreation(store, creation, address));
}

/** Runs a POST's work as its player, who is created if need be, and then renews the cookie. */
export async function asPlayer<Outcome>(
  form: FormData,
  work: (player: Player) => Promise<Outcome>,
): Promise<Outcome> {
  const [sent, newcomer] = [await sentCookie(), token.parse(form.get(NEWCOMER_FIELD))];
  // A form without the token was drawn for a device with a cookie. If no cookie came with it, the browser dropped
  // it.
  if (!sent && !newcomer && isFromScript(await headers())) throw new CookieRefused();
  const newcomerToken = (): string => newcomer ?? randomToken();
  const site = await currentSite();
  const cookie = sent ?? cookieForNewcomer(newcomerToken());
  const player: Player = {
    ...site,
    cookie,
    newcomerToken,
    mayCreate: (creation) => limitCreation(site.store, creation),
  };
  try {
    const outcome = await work(player);
    await renewCookie(player.cookie);
    return outcome;
  } catch (error) {
    // A write that reports failure may still have been made, so the device gets its new cookie anyway.
    if (player.cookie !== sent) await renewCookie(player.cookie);
    throw error;
  } finally {
    await passOnWrites();
  }
}

/** Whether this request gave a device its first cookie. */
export const isCookieNew = async (): Promise<boolean> =>
  (await hasCookie()) && !(await headers()).get('cookie')?.includes(`${COOKIE_NAME}=`);
