// Stores the copies and the files that they need.
import { FILES, type OpenedPuzzle, PAGES } from '@/app/_site/offline/worker-contract';
import { type Copy, isLastingFile, puzzleAddress, worthKeeping } from './copies';
import { asServed, filesNamedIn, markedAsCopy, markIn } from './html';
import { OFFLINE_PAGE_FILES } from './own-pages';
import { PERMIT_ADDRESS } from './permits';

/** A copy's description is a header of its stored response, so that the two are written together. */
const COPY_HEADER = 'x-varanda-copy';
const FETCH_TIMEOUT_MS = 30_000;

export async function keptCopies(): Promise<Copy[]> {
  try {
    const pages = await (await caches.open(PAGES)).matchAll();
    return pages
      .flatMap(({ headers }) => headers.get(COPY_HEADER) ?? [])
      .map((description) => JSON.parse(decodeURIComponent(description)));
  } catch {
    // A browser that refuses storage must still get its pages from the network.
    return [];
  }
}

export async function keptPage({ id }: Copy, permit?: string): Promise<Response | undefined> {
  const page = await caches.match(puzzleAddress(id), { cacheName: PAGES });
  return page && new Response(asServed(await page.text(), permit), { headers: page.headers });
}

async function download(address: string, credentials: RequestCredentials = 'same-origin'): Promise<Response> {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), FETCH_TIMEOUT_MS);
  const response = await fetch(address, { credentials, signal: abort.signal });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response;
}

/** These come from the browser's own cache when a page has just used them. */
export async function keepFiles(paths: string[]): Promise<void> {
  const files = await caches.open(FILES);
  await Promise.all(
    paths.map(async (path) => {
      const isKept = isLastingFile(path) && (await files.match(path, { ignoreVary: true }));
      if (!isKept) await files.put(path, await download(path));
    }),
  );
}

async function deleteAllBut(cacheName: string, paths: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const needed = new Set(paths.map((path) => new URL(path, location.origin).href));
  for (const request of await cache.keys()) if (!needed.has(request.url)) await cache.delete(request);
}

async function sweep(): Promise<void> {
  const staying = worthKeeping(await keptCopies());
  await deleteAllBut(PAGES, [PERMIT_ADDRESS, ...staying.map(({ id }) => puzzleAddress(id))]);
  await deleteAllBut(FILES, [...OFFLINE_PAGE_FILES, ...staying.flatMap(({ files }) => files)]);
}

async function renew({ id, loaded }: OpenedPuzzle): Promise<void> {
  // Opened first: if a page deletes this cache meanwhile, the copy is lost with it.
  const pages = await caches.open(PAGES);
  const askedAt = Date.now();
  // Without the cookie, so that no player's page is ever stored.
  const page = await download(puzzleAddress(id), 'omit');
  const html = await page.text();
  if (markIn(html, 'gone')) return void (await pages.delete(puzzleAddress(id)));
  const extras = markIn(html, 'extras');
  // A page that reports trouble has status 200 too, but no board.
  if (markIn(html, 'puzzle') !== id || !extras) return;
  const needed = [...filesNamedIn(html), extras];
  await keepFiles([...OFFLINE_PAGE_FILES, ...needed]);
  // These may fail: a page from before a deploy has loaded files that are gone, and that this copy does not need.
  const others = loaded.filter((path) => isLastingFile(path) && !needed.includes(path));
  await Promise.allSettled(others.map((path) => keepFiles([path])));
  const dayLeftMs = markIn(html, 'day-left');
  const copy: Copy = {
    id,
    title: /<title>([^<]*)/.exec(html)?.[1] ?? '',
    keptAt: askedAt,
    endsAt: dayLeftMs ? askedAt + Number(dayLeftMs) : undefined,
    files: [...needed, ...others],
  };
  const headers = new Headers(page.headers);
  for (const name of ['content-encoding', 'content-length', 'vary']) headers.delete(name);
  headers.set(COPY_HEADER, encodeURIComponent(JSON.stringify(copy)));
  // The page is stored last, so that the old copy stays until the new one has all its files.
  await pages.put(puzzleAddress(id), new Response(markedAsCopy(html), { headers }));
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * Makes or renews a copy. Copies are made one at a time, or a sweep would delete the files of an unfinished one.
 * A failure leaves the old copy in place.
 */
export function keepPuzzle(opened: OpenedPuzzle): Promise<unknown> {
  queue = queue
    .then(() => renew(opened))
    .finally(sweep)
    .catch(() => null);
  return queue;
}
