import { type BrowserContext, expect } from '@playwright/test';

/**
 * The cookie that names the player, once it has come: with script a verdict is shown before the
 * request that brings it, and a KV with replicas sets a second cookie beside it.
 */
export async function playerCookie(context: BrowserContext) {
  const named = async () => (await context.cookies()).filter(({ name }) => name === 'varanda');
  await expect.poll(named).toHaveLength(1);
  return (await named())[0];
}
