// The service worker, which scripts/content/service-worker.ts bundles.
import { clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { FILES } from '@/app/_site/offline/worker-contract';
import { isLastingFile } from './copies';
import { OFFLINE_PAGE_FILES, offlinePage, unsentPage } from './own-pages';
import { isFromOwnPage, openPage, PATIENCE_SECONDS } from './pages';
import { keepFiles, keepPuzzle, keptCopies } from './shelf';

declare const self: ServiceWorkerGlobalScope;

// A new worker takes over at once. It is tied to no build, so it serves old pages and new alike.
self.addEventListener('install', (event) => {
  void self.skipWaiting();
  event.waitUntil(keepFiles(OFFLINE_PAGE_FILES));
});
clientsClaim();

// The page's request then leaves while the worker is still waking. Safari 15 has no such thing.
self.addEventListener('activate', (event) => event.waitUntil(self.registration.navigationPreload?.enable()));

self.addEventListener('message', (event) => event.waitUntil(keepPuzzle(event.data)));

registerRoute(
  ({ request }) => request.mode === 'navigate',
  (options) => openPage(options).catch(() => keptCopies().then(offlinePage)),
);

// A form sent before script has loaded. Another site's is left alone, so that the server sees where it came from.
registerRoute(
  ({ request }) => request.mode === 'navigate' && isFromOwnPage(request),
  ({ request }) => fetch(request).catch(() => keptCopies().then(unsentPage)),
  'POST',
);

/** Only the shelf writes, so nothing that was fetched with a cookie is stored. */
const READ_ONLY: WorkboxPlugin = { cacheWillUpdate: async () => null };

const fromShelf = { cacheName: FILES, matchOptions: { ignoreVary: true }, plugins: [READ_ONLY] };

registerRoute(
  ({ url, sameOrigin }) => sameOrigin && isLastingFile(url.pathname),
  // The second try is for a browser whose storage fails.
  (options) => new CacheFirst(fromShelf).handle(options).catch(() => fetch(options.request)),
);

registerRoute(
  /\/api\/soletra\/[^/]+\/extras/,
  new NetworkFirst({ ...fromShelf, networkTimeoutSeconds: PATIENCE_SECONDS }),
);
