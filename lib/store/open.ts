import { kvStore } from './kv';
import type { Sync } from './kv-client';
import { type StoreSettings, storeSettings } from './settings';
import { type Store, StoreError } from './store';

// VARANDA_EDGE is replaced at build time, which keeps the native SQLite module out of the worker.
const currentSettings = (): StoreSettings => storeSettings(process.env, process.env.VARANDA_EDGE === '1');

/** The settings that are needed and absent or malformed. Usually none. */
export function missingSettings(): string[] {
  const settings = currentSettings();
  return settings.kind === 'incomplete' ? settings.missing : [];
}

export const storeKind = (): StoreSettings['kind'] => currentSettings().kind;

async function openStore(settings: StoreSettings): Promise<Store> {
  if (process.env.VARANDA_EDGE !== '1' && settings.kind === 'embedded') {
    const { serveEmbeddedStore } = await import('./embedded');
    return serveEmbeddedStore(settings.dataDir);
  }
  throw new StoreError('unconfigured', `set ${missingSettings().join(' and ')}`);
}

let opened: Promise<Store> | undefined;

/** The store that the settings name. A file is opened once; a failure is not remembered, so the next request retries. */
export async function configuredStore(sync?: Sync): Promise<Store> {
  const settings = currentSettings();
  if (settings.kind === 'kv') return kvStore(settings, sync);
  opened ??= openStore(settings).catch((error: unknown) => {
    opened = undefined;
    throw error;
  });
  return opened;
}
