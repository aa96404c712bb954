// The service worker, which scripts/content/service-worker.ts bundles.
import { clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { FILES, type PageMessage } from '@/app/_site/offline/worker-contract';
import { WORDS_PATH } from '@/lib/soletra/rules/waiting-word';
import { isLastingFile } from './copies';
import { OFFLINE_PAGE_FILES, offlinePage, unsentPage } from './own-pages';
import { isFromOwnPage, openPage, PATIENCE_SECONDS } from './pages';
import { grantPermit, withdrawPermit } from './permits';
import { keepFiles, keepPuzzle, keptCopies } from './shelf';

declare const self: ServiceWorkerGlobalScope;

// A new worker takes over at once. It is tied to no build, so it serves old pages and new alike.
self.addEventListener('install', (event) => {
  void self.skipWaiting();
  event.waitUntil(keepFiles(OFFLINE_PAGE_FILES));
  // A page that was left before the worker existed names its puzzle here (keepable.tsx). An update ignores the name.
  const id = new URLSearchParams(location.search).get('guardar');
  if (id && !self.registration.active) event.waitUntil(keepPuzzle({ id, loaded: [] }));
});
clientsClaim();

// With preload, a page's request leaves while the worker is still starting. Safari 15 does not have it.
self.addEventListener('activate', (event) => event.waitUntil(self.registration.navigationPreload?.enable()));

async function receive(message: PageMessage): Promise<unknown> {
  if (message === 'closed') return withdrawPermit();
  if (message.permit) await grantPermit(message.permit);
  return keepPuzzle(message);
}

self.addEventListener('message', (event) => event.waitUntil(receive(event.data)));

// Any form may change what a copy cannot know: who is playing, their turma, or whether their day has ended.
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'POST' && new URL(url).pathname !== WORDS_PATH) event.waitUntil(withdrawPermit());
});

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

/** Only shelf.ts writes to the caches, so nothing that was fetched with a cookie is stored. */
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
