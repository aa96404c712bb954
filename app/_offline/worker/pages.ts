import type { RouteHandlerCallbackOptions, WorkboxPlugin } from 'workbox-core';
import { NetworkFirst, NetworkOnly } from 'workbox-strategies';
import { type Copy, copyFor, isOutdated, newestDay, puzzleAddress } from './copies';
import { keptCopies, keptPage } from './shelf';

/** Leaves the rest of the promised 2 s for a cheap phone to start the worker and paint. */
export const PATIENCE_SECONDS = 1.2;
/** Whoever asks for today's puzzle would rather wait a little than get an earlier one. */
const NEW_DAY_PATIENCE_SECONDS = 8;

/** Only the shelf writes, so nothing that was fetched with a cookie is stored. */
export const READ_ONLY: WorkboxPlugin = { cacheWillUpdate: async () => null };

/** The home screen opens the front page, and from no other page. */
const isLaunch = ({ url, request }: RouteHandlerCallbackOptions): boolean =>
  url.pathname === '/' && url.search === '' && !request.referrer.startsWith(url.origin);

/** A launch that was sent on to a puzzle has waited for the network once already. */
let handedOver: { address: string; until: number } | undefined;

function handOver({ id }: Copy): Response {
  handedOver = { address: puzzleAddress(id), until: Date.now() + 1000 };
  return Response.redirect(handedOver.address);
}

function patienceFor(url: URL, copy: Copy): number {
  // To Workbox, 0 means no limit.
  if (handedOver?.address === url.pathname && Date.now() < handedOver.until) return 0.001;
  return isOutdated(url, copy, Date.now()) ? NEW_DAY_PATIENCE_SECONDS : PATIENCE_SECONDS;
}

/** The network's page, or else the kept copy. Where there is no copy, the network is waited for. */
export async function openPage(options: RouteHandlerCallbackOptions): Promise<Response> {
  const copies = await keptCopies();
  const copy = isLaunch(options) ? newestDay(copies) : copyFor(options.url, copies, Date.now());
  if (!copy) return new NetworkOnly().handle(options);
  const standIn = async (): Promise<Response | undefined> =>
    isLaunch(options) ? handOver(copy) : keptPage(copy);
  return new NetworkFirst({
    networkTimeoutSeconds: patienceFor(options.url, copy),
    plugins: [
      READ_ONLY,
      {
        cachedResponseWillBeUsed: standIn,
        // A proxy answers so while the site restarts.
        handlerWillRespond: async ({ response }) => (response.status >= 500 && (await standIn())) || response,
      },
    ],
  }).handle(options);
}
