import type { BrowserContext } from '@playwright/test';

/** Noon in São Paulo, far from the turn of the day. */
export const DEFAULT_NOW = '2026-12-25T15:00:00Z';

/** A closing page's last request goes without the test's headers, and must not live on the real date. */
export const CLOCK_ENV = { E2E_NOW: DEFAULT_NOW };

/** The header that `clock.mjs` reads. */
export function nowHeader(iso: string): Record<string, string> {
  if (Number.isNaN(Date.parse(iso))) throw new Error(`"${iso}" is not an ISO instant.`);
  return { 'x-test-now': iso };
}

/** Sets the server's clock for this context's next requests. The browser's own clock is left alone. */
export function setNow(context: BrowserContext, iso: string): Promise<void> {
  return context.setExtraHTTPHeaders(nowHeader(iso));
}
