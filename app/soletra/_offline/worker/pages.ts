// Answers a navigation with the network's page, a copy, or the page that says that the connection is slow.
import type { RouteHandlerCallbackOptions } from 'workbox-core';
import { NetworkOnly } from 'workbox-strategies';
import { decodePermit } from '../permit';
import { copyFor, isOutdated, newestDay, puzzleAddress, showsAtOnce } from './copies';
import { markIn } from './html';
import { slowPage } from './own-pages';
import { followPermit, heldPermit } from './permits';
import { keptCopies, keptPage } from './shelf';

/** How long the network gets before a copy stands in. It leaves a cheap phone time to paint within 2 s. */
export const PATIENCE_SECONDS = 1.2;

const HANDOVER_MS = 5000;

export const isFromOwnPage = ({ referrer }: Request): boolean => referrer.startsWith(`${location.origin}/`);

/** Whether the front page is being opened from outside the site, as the home screen does. */
const isLaunch = ({ url, request }: RouteHandlerCallbackOptions): boolean =>
  url.pathname === '/' && url.search === '' && !isFromOwnPage(request);

/**
 * Two answers lead straight to another request: the redirect from a launch to a puzzle, which has waited for the
 * network already, and the slow page's reload, which waits without limit. This says how long that request waits.
 */
let handover: { href: string; waitMs: number; until: number } | undefined;

function handOver(address: string, waitMs: number): string {
  handover = { href: new URL(address, location.origin).href, waitMs, until: Date.now() + HANDOVER_MS };
  return handover.href;
}

function takeWaitMs({ href }: URL): number {
  if (handover?.href !== href || Date.now() >= handover.until) return PATIENCE_SECONDS * 1000;
  const { waitMs } = handover;
  handover = undefined;
  return waitMs;
}

const lateAfter = (ms: number): Promise<'late'> =>
  new Promise((resolve) => ms < Infinity && setTimeout(resolve, ms, 'late'));

/** A proxy answers 5xx while the site restarts, which counts as no answer. */
async function answered(fresh: Promise<Response>): Promise<Response> {
  const response = await fresh;
  if (response.status >= 500) throw new Error(`The page answered ${response.status}.`);
  return response;
}

/** The network's page, or else the copy. Where there is no copy, the network is waited for. */
export async function openPage(options: RouteHandlerCallbackOptions): Promise<Response> {
  const { url, request, event } = options;
  const waitMs = takeWaitMs(url);
  // Chrome's cache would hold the slow page's reload until the first request is answered.
  const fresh =
    waitMs === Infinity ? fetch(request, { cache: 'no-store' }) : new NetworkOnly().handle(options);
  const answer = answered(fresh);
  const answerOrNull = answer.catch(() => null);

  const [copies, permit] = await Promise.all([keptCopies(), heldPermit()]);
  const now = Date.now();
  const copy = isLaunch(options) ? newestDay(copies) : copyFor(url, copies, now);
  if (!copy) return fresh;
  const fromCopy = async (): Promise<Response> => (await keptPage(copy, permit)) ?? fresh;

  if (!isLaunch(options) && copy === newestDay(copies)) {
    // The real page is read even when the copy is shown. It decides whether the next visit may skip the wait.
    const arriving = answer.then(async (page) => markIn(await page.clone().text(), 'permit'));
    event.waitUntil(followPermit(arriving).catch(() => null));
    const isReload = request.cache === 'no-cache' || request.cache === 'reload';
    if (showsAtOnce({ url, isReload, now }, copy, permit ? decodePermit(permit) : undefined))
      return fromCopy();
  }

  const first = await Promise.race([answerOrNull, lateAfter(waitMs)]);
  if (first instanceof Response) return first;
  // On a slow morning, an earlier day's letters would be taken for today's.
  if (first === 'late' && isOutdated(url, copy, Date.now())) {
    handOver(url.href, Infinity);
    return slowPage(copies);
  }
  return isLaunch(options) ? Response.redirect(handOver(puzzleAddress(copy.id), 0)) : fromCopy();
}
