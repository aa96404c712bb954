import { lull } from '../browser/lull';
import { isVisit } from '../browser/player-change';
import { FILES, type PageMessage } from './worker-contract';

const RETRY_MS = 10_000;

/** Unregisters the worker and drops all that it kept. Plain HTTP has neither. */
export async function removeWorker(): Promise<void> {
  if (!navigator.serviceWorker) return;
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
}

/** The page after an erasure must not register the worker or fill its caches again. */
const isJustErased = (): boolean => document.querySelector('[data-erased]') !== null;

const shownPuzzle = (): HTMLElement | null => document.querySelector('[data-puzzle]');

/** A worker's first start would slow a puzzle's first letters. */
const mayHinderPlay = (): boolean => shownPuzzle() !== null && !navigator.serviceWorker?.controller;

/**
 * Gives the worker's cache a sheet or a script that came inline, so that later pages, which link it, need not download
 * it.
 */
export async function keepInlined(href: string, type: string, text: string): Promise<unknown> {
  if (mayHinderPlay()) await lull();
  if (!navigator.serviceWorker || isJustErased()) return fetch(href);
  const files = await caches.open(FILES);
  return files.put(href, new Response(text, { headers: { 'Content-Type': `${type}; charset=utf-8` } }));
}

const loadedPaths = (): string[] =>
  performance.getEntriesByType('resource').map(({ name }) => name.replace(location.origin, ''));

/** A copy was drawn without the cookie, so its permit says nothing about this device. */
const ownPermit = (): string | undefined =>
  document.querySelector('[data-copy]')
    ? undefined
    : document.querySelector<HTMLElement>('[data-permit]')?.dataset.permit;

/** Has the worker keep each puzzle that comes on screen, and renew it when the signal returns. */
function keepShownPuzzles(registration: ServiceWorkerRegistration): void {
  const tell = (message: PageMessage): void => registration.active?.postMessage(message);
  let lastId: string | undefined;
  function keep(permit?: string): void {
    lastId = shownPuzzle()?.dataset.puzzle;
    if (lastId) tell({ id: lastId, loaded: loadedPaths(), permit });
  }
  // An action's reply may bring a puzzle, or replace one, without a page load.
  new MutationObserver(() => {
    if (shownPuzzle()?.dataset.puzzle === lastId) return;
    if (lastId) tell('closed');
    keep();
  }).observe(document.body, { childList: true, subtree: true });
  addEventListener('online', () => keep());
  keep(ownPermit());
}

/** Retries until the worker is registered, and then stops: a later retry could bring it back after an erasure. */
async function registered(): Promise<ServiceWorkerRegistration> {
  function register(): void {
    if (!isJustErased()) navigator.serviceWorker.register('/sw.js').catch(() => null);
  }
  register();
  addEventListener('online', register);
  // A weak connection can fail and recover without an `online` event.
  const retries = setInterval(register, RETRY_MS);
  const registration = await navigator.serviceWorker.ready;
  removeEventListener('online', register);
  clearInterval(retries);
  return registration;
}

/** Registers the worker once the page has loaded, so that their downloads do not compete. */
export async function startWorker(): Promise<void> {
  // In development, files change under the same name. A visit keeps no copies.
  if (process.env.NODE_ENV === 'development' || isVisit()) return removeWorker();
  if (!navigator.serviceWorker) return;
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
  if (mayHinderPlay()) await lull();
  keepShownPuzzles(await registered());
}
