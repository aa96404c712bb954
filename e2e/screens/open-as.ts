import type { Page } from '@playwright/test';
import type { FormClient } from '../support/form-client';
import { hydrated } from '../support/play';
import { giveCookie } from '../support/player-cookie';

/** Opens a page with the cookie of a player who has no browser. */
export async function openAs(page: Page, { cookie, origin }: FormClient, path: string): Promise<void> {
  await page.context().clearCookies();
  await giveCookie(page, origin, cookie);
  await page.goto(origin + path);
  await hydrated(page);
}
