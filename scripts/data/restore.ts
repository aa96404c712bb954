import type { Store } from '@/lib/store/store';
import { update } from '@/lib/store/update';
import { BackupError, IMPORT_KEY, type Progress, type Row, readBackup } from './backup';

const WRITES_AT_ONCE = 16;

async function hasPlayers(store: Store): Promise<boolean> {
  for await (const entries of store.scan())
    if (entries.some(({ key }) => key.startsWith('player:'))) return true;
  return false;
}

async function restore(store: Store, { key, fields, expiresAt }: Row, mayReplace: boolean): Promise<void> {
  const ttlSeconds = expiresAt === null ? null : Math.ceil((Date.parse(expiresAt) - Date.now()) / 1000);
  if (ttlSeconds !== null && ttlSeconds <= 0) return;
  const write = { fields, ttlSeconds, replace: true };
  await update(store, key, mayReplace ? [] : 'all', (stored) => ({
    outcome: null,
    write: mayReplace || Object.keys(stored).length === 0 ? write : undefined,
  }));
}

/**
 * Checks the whole file before it writes, and gives the number of keys. Importing the same file again only fills in
 * what is missing, so it undoes no later play. `isForced` replaces every key that the file has.
 */
export async function importStore(
  store: Store,
  path: string,
  isForced: boolean,
  progress: Progress,
): Promise<number> {
  const { sha256, keys } = await readBackup(path, () => null);
  const isRepeat = (await store.read(IMPORT_KEY, ['file'])).fields.file === sha256;
  if (!isRepeat && !isForced && (await hasPlayers(store)))
    throw new BackupError('This store already has players. Add --force to write the backup over them.');
  await restore(store, { key: IMPORT_KEY, fields: { file: sha256 }, expiresAt: null }, true);

  let done = 0;
  const batch: Row[] = [];
  async function flush(): Promise<void> {
    // A store without players may still have made a secret of its own.
    await Promise.all(batch.map((row) => restore(store, row, isForced || !isRepeat || row.key === 'site')));
    done += batch.splice(0).length;
    progress(done);
  }
  await readBackup(path, (row) => batch.push(row) >= WRITES_AT_ONCE && flush());
  await flush();
  return keys;
}
