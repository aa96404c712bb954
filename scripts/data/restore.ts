import { IMPORT_KEY } from '@/lib/store/import-mark';
import { SITE_KEY } from '@/lib/store/secret';
import { onPrimary, type Store } from '@/lib/store/store';
import { update } from '@/lib/store/update';
import { BackupError, type Progress, type Row, readBackup, type Seal } from './backup';

const WRITES_AT_ONCE = 16;

async function hasPlayers(store: Store): Promise<boolean> {
  for await (const entries of store.scan())
    if (entries.some(({ key }) => key.startsWith('player:'))) return true;
  return false;
}

function lifeOf({ expiresAt }: Row): number | null {
  return expiresAt === null ? null : Math.ceil((Date.parse(expiresAt) - Date.now()) / 1000);
}

function overwrite(store: Store, row: Row): Promise<false> {
  const write = { fields: row.fields, ttlSeconds: lifeOf(row), replace: true };
  return update(store, row.key, [], () => ({ outcome: false, write }));
}

/** Adds the fields that the key lacks. True if the site has written something else there, which is kept. */
function fillIn(store: Store, row: Row): Promise<boolean> {
  return update(store, row.key, 'all', (stored) => {
    const isPlayed = Object.entries(stored).some(([name, value]) => row.fields[name] !== value);
    return {
      outcome: isPlayed,
      write: { fields: { ...row.fields, ...stored }, ttlSeconds: lifeOf(row) },
    };
  });
}

/** `played` counts the keys that the site wrote before the import reached them. */
export type Imported = { keys: number; played: number };

/**
 * Checks the whole file before it writes, unless the caller has done so and gives its `seal`. An import that broke off
 * goes on from where it was. One that finished gives null and writes nothing, unless `isForced`. So neither undoes later play.
 */
export async function importStore(
  store: Store,
  path: string,
  isForced: boolean,
  progress: Progress,
  seal?: Seal,
): Promise<Imported | null> {
  const { sha256, keys } = seal ?? (await readBackup(path, () => null));
  const earlier = (await onPrimary(store).read(IMPORT_KEY, 'all')).fields;
  const isResumed = earlier.begun === sha256;
  if (!isForced && earlier.finished === sha256) return null;
  if (!isForced && !isResumed && (await hasPlayers(store)))
    throw new BackupError('This store already has players. Add --force to write the backup over them.');
  const overwrites = isForced || (isResumed && earlier.overwrites === 'true');

  let done = isResumed ? Number(earlier.done ?? 0) : 0;
  let played = 0;
  const mark = (fields: Row['fields']): Promise<unknown> =>
    overwrite(store, { key: IMPORT_KEY, fields, expiresAt: null });
  const markProgress = (): Promise<unknown> =>
    mark({ begun: sha256, done: String(done), overwrites: String(overwrites) });

  async function restore(row: Row): Promise<void> {
    if ((lifeOf(row) ?? 1) <= 0) return;
    // The backup's secret always wins, because the links that players hold are signed with it.
    if (await (overwrites || row.key === SITE_KEY ? overwrite : fillIn)(store, row)) played++;
  }

  const batch: Row[] = [];
  async function flush(): Promise<void> {
    await Promise.all(batch.map(restore));
    done += batch.splice(0).length;
    await markProgress();
    progress(done);
  }

  await markProgress();
  let toSkip = done;
  await readBackup(path, (row) => toSkip-- <= 0 && batch.push(row) >= WRITES_AT_ONCE && flush());
  await flush();
  await mark({ finished: sha256 });
  return { keys, played };
}
