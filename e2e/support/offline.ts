import type { Page } from '@playwright/test';
import { Connection } from './connection';
import { find, hydrated, saved, TODAY } from './play';
import { test as base, expect } from './test';

/** A phone that runs the service worker, and reaches the site through `connection`. */
export const test = base.extend<{ connection: Connection }>({
  serviceWorkers: 'allow',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  connection: async ({}, use) => {
    const connection = new Connection(process.env.E2E_BASE_URL);
    await connection.open();
    await use(connection);
    connection.close();
  },
  baseURL: ({ connection }, use) => use(connection.url),
});

export const offlineHeading = (page: Page) => page.getByRole('heading', { name: 'Sem conexão' });

export const workerStarted = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

/** What the worker has kept for an address, or nothing. */
export const keptText = (page: Page, address: string) =>
  page.evaluate(async (path) => (await (await caches.match(path))?.text()) ?? '', address);

export const puzzleKept = (page: Page, id: string) =>
  expect.poll(() => keptText(page, `/soletra/${id}`)).toContain(`data-puzzle="${id}"`);

/** Leaves the worker's caches as the only source of files. */
export async function emptyBrowserCache(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.clearBrowserCache');
  await session.detach();
}

/** Finds a first word, and waits until the server has it and the worker holds today's copy and its permit. */
export async function beginDay(page: Page, answer: { key: string; text: string }) {
  await page.goto('/soletra');
  await hydrated(page);
  await find(page, answer);
  await saved(page);
  await puzzleKept(page, TODAY);
  await expect.poll(() => keptText(page, '/permit')).toContain('encoded');
}
