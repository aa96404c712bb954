import { FILES, type OpenedPuzzle } from '@/app/_site/offline/worker-contract';
import { type Copy, filesNamedIn, isLastingFile, puzzleAddress, worthKeeping } from './copies';
import { OFFLINE_PAGE_FILES } from './own-pages';

export const PAGES = 'varanda-pages-1';

/** A copy's description travels in its own response, so the two are written at once. */
const COPY_HEADER = 'x-varanda-copy';
const FETCH_TIMEOUT_MS = 30_000;

export async function keptCopies(): Promise<Copy[]> {
  try {
    const pages = await (await caches.open(PAGES)).matchAll();
    return pages.map(({ headers }) => JSON.parse(decodeURIComponent(headers.get(COPY_HEADER) ?? '')));
  } catch {
    // A browser that refuses storage must still get its pages from the network.
    return [];
  }
}

export const keptPage = ({ id }: Copy): Promise<Response | undefined> =>
  caches.match(puzzleAddress(id), { cacheName: PAGES });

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
  await deleteAllBut(
    PAGES,
    staying.map(({ id }) => puzzleAddress(id)),
  );
  await deleteAllBut(FILES, [...OFFLINE_PAGE_FILES, ...staying.flatMap(({ files }) => files)]);
}

async function renew({ id, extras, loaded }: OpenedPuzzle): Promise<void> {
  // Without the cookie, so that no player's page is ever stored.
  const page = await download(puzzleAddress(id), 'omit');
  const html = await page.text();
  if (/<div [^>]*data-gone/.test(html))
    return void (await (await caches.open(PAGES)).delete(puzzleAddress(id)));
  // A page that reports trouble has status 200 too.
  if (!html.includes(`data-puzzle="${id}"`)) return;
  const needed = [...filesNamedIn(html), extras];
  await keepFiles([...OFFLINE_PAGE_FILES, ...needed]);
  // A page from before a deploy has loaded files that are gone, and that this copy does not need.
  const others = loaded.filter((path) => isLastingFile(path) && !needed.includes(path));
  await Promise.allSettled(others.map((path) => keepFiles([path])));
  const title = /<title>([^<]*)/.exec(html)?.[1] ?? '';
  const copy: Copy = {
    id,
    title,
    keptAt: Date.now(),
    wasToday: html.includes('name="hoje"'),
    files: [...needed, ...others],
  };
  const headers = new Headers(page.headers);
  for (const name of ['content-encoding', 'content-length', 'vary']) headers.delete(name);
  headers.set(COPY_HEADER, encodeURIComponent(JSON.stringify(copy)));
  // Last, so that the old copy stands until the new one has all that it needs.
  await (await caches.open(PAGES)).put(
    puzzleAddress(id),
    new Response(html.replace('data-puzzle="', 'data-copy data-puzzle="'), { headers }),
  );
}

let lastInLine: Promise<unknown> = Promise.resolve();

/** One at a time, or a sweep would take the files of a copy that is still being made. A failure keeps what was there. */
export function keepPuzzle(opened: OpenedPuzzle): Promise<unknown> {
  lastInLine = lastInLine
    .then(() => renew(opened))
    .finally(sweep)
    .catch(() => null);
  return lastInLine;
}
