import type { RouteHandlerCallbackOptions } from 'workbox-core';
import { NetworkOnly } from 'workbox-strategies';
import { type Copy, copyFor, isOutdated, newestDay, puzzleAddress } from './copies';
import { slowPage } from './own-pages';
import { keptCopies, keptPage } from './shelf';

/** Leaves the rest of the promised 2 s for a cheap phone to start the worker and paint. */
export const PATIENCE_SECONDS = 1.2;

export const isFromOwnPage = ({ referrer }: Request): boolean => referrer.startsWith(`${location.origin}/`);

/** The home screen opens the front page, and from no other page. */
const isLaunch = ({ url, request }: RouteHandlerCallbackOptions): boolean =>
  url.pathname === '/' && url.search === '' && !isFromOwnPage(request);

/** A launch that was sent on to a puzzle has waited for the network once already. */
let handedOver: { address: string; until: number } | undefined;

function handOver({ id }: Copy): Response {
  handedOver = { address: puzzleAddress(id), until: Date.now() + 1000 };
  return Response.redirect(handedOver.address);
}

function patienceEnds({ pathname }: URL): Promise<'late'> {
  const hasWaited = handedOver?.address === pathname && Date.now() < handedOver.until;
  return new Promise((resolve) => setTimeout(resolve, hasWaited ? 0 : PATIENCE_SECONDS * 1000, 'late'));
}

/** The slow page reloads itself at once, and that request is waited for. */
let slowed: { href: string; until: number } | undefined;

function isSlowPagesReload({ href }: URL): boolean {
  const isReload = slowed?.href === href && Date.now() < slowed.until;
  if (isReload) slowed = undefined;
  return isReload;
}

/** The network's page, or else the kept copy. Where there is no copy, the network is waited for. */
export async function openPage(options: RouteHandlerCallbackOptions): Promise<Response> {
  const { url } = options;
  const copies = await keptCopies();
  const copy = isLaunch(options) ? newestDay(copies) : copyFor(url, copies, Date.now());
  const isPatient = isSlowPagesReload(url);
  // Chrome's cache would hold the second request until the first is answered, and the first's answer can stall if passed on.
  const fresh = isPatient ? fetch(options.request, { cache: 'no-store' }) : new NetworkOnly().handle(options);
  if (!copy) return fresh;
  const answer = fresh.catch(() => null);
  const first = await (isPatient ? answer : Promise.race([answer, patienceEnds(url)]));
  // A proxy answers 5xx while the site restarts.
  if (first instanceof Response && first.status < 500) return first;
  // On a slow morning, an earlier day's letters would be taken for today's.
  if (first === 'late' && isOutdated(url, copy, Date.now())) {
    slowed = { href: url.href, until: Date.now() + 5000 };
    return slowPage(copies);
  }
  return isLaunch(options) ? handOver(copy) : ((await keptPage(copy)) ?? fresh);
}
