// The store as one request sees it. On Upstash a replica may lag, so a device's last write travels with it in a brief cookie.
import { FEATURES } from '@/lib/features';
import type { Site } from '@/lib/player/feature';
import 'server-only';
import { cookies } from 'next/headers';
import { z } from 'zod';
import type { Sync } from '@/lib/store/kv-client';
import { configuredStore } from '@/lib/store/open';
import type { Store } from '@/lib/store/store';
import { setCookie } from './request';
import { notePlay } from './traffic';

const SYNC_COOKIE = 'varanda-sync';
const SYNC_SECONDS = 30;

const sentToken = z
  .string()
  .regex(/^[!-~]{1,500}$/)
  .catch('');

const syncs = new WeakMap<object, Sync>();

async function requestSync(): Promise<Sync> {
  const jar = await cookies();
  const sync = syncs.get(jar) ?? { token: sentToken.parse(jar.get(SYNC_COOKIE)?.value) };
  syncs.set(jar, sync);
  return sync;
}

export async function siteStore(): Promise<Store> {
  notePlay();
  return configuredStore(await requestSync());
}

export const currentSite = async (): Promise<Site> => ({ store: await siteStore(), features: FEATURES });

/** Called at the end of a POST, so that the device's next requests see what it wrote, on any instance. */
export async function passOnWrites(): Promise<void> {
  const { token } = await requestSync();
  if (token && token !== (await cookies()).get(SYNC_COOKIE)?.value)
    await setCookie({ name: SYNC_COOKIE, value: token, maxAge: SYNC_SECONDS });
}

/** After an erasure the device has nothing left to read, and keeps no cookie at all. */
export async function forgetWrites(): Promise<void> {
  (await requestSync()).token = '';
  if ((await cookies()).has(SYNC_COOKIE)) (await cookies()).delete(SYNC_COOKIE);
}
