// The service worker, which scripts/content/service-worker.ts bundles. It routes GET alone.
import { clientsClaim } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { FILES } from '../file-shelf';
import { isLastingFile } from './copies';
import { OFFLINE_PAGE_FILES, offlinePage } from './offline-page';
import { openPage, PATIENCE_SECONDS, READ_ONLY } from './pages';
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
  (options) => openPage(options).catch(async () => offlinePage(await keptCopies())),
);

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
