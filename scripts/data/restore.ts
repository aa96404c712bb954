import type { Store } from '@/lib/store/store';
import { update } from '@/lib/store/update';
import { BackupError, IMPORT_KEY, type Progress, type Row, readBackup } from './backup';

const WRITES_AT_ONCE = 16;

async function hasPlayers(store: Store): Promise<boolean> {
  for await (const entries of store.scan())
    if (entries.some(({ key }) => key.startsWith('player:'))) return true;
  return false;
}

async function restore(store: Store, { key, fields, expiresAt }: Row): Promise<void> {
  const ttlSeconds = expiresAt === null ? null : Math.ceil((Date.parse(expiresAt) - Date.now()) / 1000);
  if (ttlSeconds !== null && ttlSeconds <= 0) return;
  await update(store, key, [], () => ({ outcome: null, write: { fields, ttlSeconds, replace: true } }));
}

/**
 * Checks the whole file before it writes, and gives the number of keys. An import that broke off may be run again.
 * One that finished gives null and writes nothing, so it undoes no later play, unless `isForced`.
 */
export async function importStore(
  store: Store,
  path: string,
  isForced: boolean,
  progress: Progress,
): Promise<number | null> {
  const { sha256, keys } = await readBackup(path, () => null);
  const { begun, finished } = (await store.read(IMPORT_KEY, ['begun', 'finished'])).fields;
  if (!isForced && finished === sha256) return null;
  if (!isForced && begun !== sha256 && (await hasPlayers(store)))
    throw new BackupError('This store already has players. Add --force to write the backup over them.');
  const mark = (stage: string): Promise<void> =>
    restore(store, { key: IMPORT_KEY, fields: { [stage]: sha256 }, expiresAt: null });
  await mark('begun');

  let done = 0;
  const batch: Row[] = [];
  async function flush(): Promise<void> {
    await Promise.all(batch.map((row) => restore(store, row)));
    done += batch.splice(0).length;
    progress(done);
  }
  await readBackup(path, (row) => batch.push(row) >= WRITES_AT_ONCE && flush());
  await flush();
  await mark('finished');
  return keys;
}
