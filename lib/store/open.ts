import { kvStore } from './kv';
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

export async function openStore(settings: StoreSettings): Promise<Store> {
  if (settings.kind === 'kv') return kvStore({ url: settings.url, token: settings.token });
  if (process.env.VARANDA_EDGE !== '1' && settings.kind === 'embedded') {
    const { openEmbeddedStore } = await import('./embedded');
    return openEmbeddedStore(settings.dataDir);
  }
  throw new StoreError('unconfigured', `set ${missingSettings().join(' and ')}`);
}

let opened: Promise<Store> | undefined;

/** The store that the settings name, opened once. A failure is not remembered, so the next request retries. */
export function siteStore(): Promise<Store> {
  opened ??= openStore(currentSettings()).catch((error: unknown) => {
    opened = undefined;
    throw error;
  });
  return opened;
}
