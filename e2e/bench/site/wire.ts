import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { NOW } from './subjects';

const QUIET_MS = 3000;

/** Every byte that a first visit receives. Counted by a relay, since a page cannot see its service worker's requests. */
export async function firstVisitBytes(browser: Browser, port: number, path: string): Promise<number> {
  let bytes = 0;
  const relay = createServer((phone) => {
    const site = connect(port, '127.0.0.1');
    site.on('data', ({ length }) => {
      bytes += length;
    });
    phone
      .on('error', () => site.destroy())
      .pipe(site.on('error', () => phone.destroy()))
      .pipe(phone);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const context = await browser.newContext({ extraHTTPHeaders: NOW });
  await (await context.newPage()).goto(`http://localhost:${(relay.address() as AddressInfo).port}${path}`);
  for (let before = -1; before < bytes; await sleep(QUIET_MS)) before = bytes;
  await context.close();
  relay.close();
  return bytes;
}
