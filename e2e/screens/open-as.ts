import type { Page } from '@playwright/test';
import type { FormClient } from '../support/form-client';
import { hydrated } from '../support/play';

/** Opens a page with the cookie of a player who has no browser. */
export async function openAs(page: Page, { cookie, origin }: FormClient, path: string): Promise<void> {
  const [name = '', value = ''] = cookie.split('=');
  await page.context().clearCookies();
  if (cookie) await page.context().addCookies([{ name, value, url: origin }]);
  await page.goto(origin + path);
  await hydrated(page);
}
