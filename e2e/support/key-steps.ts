import type { Page } from '@playwright/test';
import type { FormClient, FormPage } from './form-client';
import { button, link } from './play';

/** The link of the key that a page shows. */
export const keyIn = (page: FormPage): string => /\/entrar#[a-z-]+/.exec(page.html)?.[0] ?? '';

export const keyOver = async (client: FormClient): Promise<string> =>
  keyIn(await client.press(await client.open('/levar'), 'Mostrar minha chave'));

/** Enters a key on a client that has played, and gives the page that asks whether to merge. */
export async function mergePage(client: FormClient, chave: string): Promise<FormPage> {
  const both = await client.press(await client.open('/entrar'), 'Entrar', { chave });
  return client.open(both.path.replace('ver=dois', 'ver=juntar'));
}

export const keyOnScreen = async (page: Page): Promise<string> =>
  ((await page.locator('.key').textContent()) ?? '').trim();

export async function showKey(page: Page): Promise<string> {
  await page.goto('/levar');
  await button(page, 'Mostrar minha chave').click();
  return keyOnScreen(page);
}

export async function enterKey(page: Page, key: string, { isPublic = false } = {}): Promise<void> {
  await page.goto('/entrar');
  await page.locator('input[name=chave]').fill(key);
  if (isPublic) await page.locator('[name=publico]').check();
  await button(page, 'Entrar').click();
}

export async function askToMerge(page: Page, key: string): Promise<void> {
  await enterKey(page, key);
  await link(page, 'Os dois são meus: juntar').click();
}
