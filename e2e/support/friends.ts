import type { Page } from '@playwright/test';
import { decide } from './cards';
import { button, sharedMessage } from './play';
import { expect, isDrawn } from './test';

export async function join(page: Page, address: string, name: string) {
  await page.goto(address);
  await page.locator('input[name=nome]').fill(name);
  await button(page, 'Entrar').dblclick();
  await expect(button(page, 'Entrar')).toBeHidden();
  // Without script, the old page is gone before the new one is whole.
  await page.waitForLoadState();
}

export async function host(page: Page, path: string) {
  await page.goto(path);
  await button(page, 'Jogar com amigos').click();
  await expect(page).toHaveURL(/\/mesa\/[\dA-Z]{10}$/);
  const { address } = await sharedMessage(page);
  await join(page, address, 'Ana');
  return address;
}

/** With script the page must follow by itself. Without, the player presses Atualizar. */
export async function catchUp(page: Page) {
  const isScripted = isDrawn(page) && (await page.evaluate(() => matchMedia('(scripting: enabled)').matches));
  if (!isScripted) await page.reload();
}

/** The host makes one of the lobby's choices. */
export async function choose(page: Page, name: string) {
  await button(page, name).click();
  await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
  await page.waitForLoadState();
}

/** The host starts a Trinta e Um table that plays one after another. */
export async function startInOrder(page: Page) {
  await choose(page, 'Um por vez');
  await decide(page, 'Começar');
}
