import assert from 'node:assert/strict';
import { type BrowserContext, type Cookie, expect, type Page } from '@playwright/test';
import type { FormClient } from './form-client';
import { playerAt } from './players';

/**
 * The cookie that names the player, once it has come: with script a verdict is shown before the
 * request that brings it, and a KV with replicas sets a second cookie beside it.
 */
export async function playerCookie(context: BrowserContext): Promise<Cookie> {
  const named = async () => (await context.cookies()).filter(({ name }) => name === 'varanda');
  await expect.poll(named).toHaveLength(1);
  const [cookie] = await named();
  assert(cookie, 'The player has no cookie.');
  return cookie;
}

/** The same player, on a device without script. */
export async function onServer(page: Page): Promise<FormClient> {
  const player = playerAt({ url: new URL(page.url()).origin });
  player.cookie = `varanda=${(await playerCookie(page.context())).value}`;
  return player;
}

/** Gives the browser a `FormClient`'s cookie, if it has one. */
export async function giveCookie(page: Page, url: string, cookie = ''): Promise<void> {
  const [name = '', value = ''] = cookie.split('=');
  if (cookie) await page.context().addCookies([{ name, value, url }]);
}
