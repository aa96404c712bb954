import { setTimeout as sleep } from 'node:timers/promises';
import type Libsql from 'libsql';
import { z } from 'zod';
import { randomToken } from '../bytes';
import { claimStore, ensureStore, loadSqlite, storeFile } from './embedded-file.mjs';
import { logFolder } from './embedded-log';
import {
  type Changes,
  type Echo,
  type Names,
  type Snapshot,
  type Store,
  StoreError,
  type Write,
} from './store';

/**
 * `serve` syncs each write to the disk before acknowledging it, so that a power cut loses none.
 * `bulk` syncs only when the log is folded. It is for an import, which can be run again, and an export.
 */
export type Use = 'serve' | 'bulk';

const pragmasFor = (use: Use): string => `
  PRAGMA busy_timeout = 0;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = ${use === 'serve' ? 'FULL' : 'NORMAL'};
  PRAGMA fullfsync = ON;
  PRAGMA secure_delete = ON;
  PRAGMA foreign_keys = ON;`;

/** More than a move writes, so that health fails no later than moves do on a disk that is filling. */
const PROBE_BYTES = 48_000;

const LIVE_KEY = 'keys.key = :key AND (expires_at IS NULL OR expires_at > unixepoch())';
const selectFields = (filter: string): string =>
  `SELECT version, (SELECT json_group_object(name, value) FROM fields WHERE key = :key ${filter}) AS fields
   FROM keys WHERE ${LIVE_KEY}`;

const versionRow = z.object({ version: z.string() }).optional();
const fieldsRow = z.object({ version: z.string(), fields: z.string() }).optional();
const keyRows = z.array(z.object({ key: z.string(), ttl: z.number().nullable() }));
const fieldsSchema = z.record(z.string(), z.string());

function toStoreError(error: unknown): StoreError {
  const message = error instanceof Error ? error.message : String(error);
  const isDisk = /full|read-?only|I\/O|unable to open|ENOSPC|EROFS|EACCES|ENOTDIR|EEXIST/i.test(message);
  return new StoreError(isDisk ? 'disk' : 'unavailable', `embedded store: ${message}`);
}

const fail = (error: unknown): Promise<never> => Promise.reject(toStoreError(error));

const LOCK_WAIT_MS = 1500;
const LOCK_POLL_MS = 10;

/** Waits out another process's lock. SQLite's own wait would stop every request of this one. */
async function whenUnlocked<Value>(work: () => Value): Promise<Value> {
  const deadline = performance.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!/is locked/.test(String(error)) || performance.now() > deadline) throw toStoreError(error);
    }
    await sleep(LOCK_POLL_MS);
  }
}

function storeOn(db: Libsql.Database, use: Use): Store {
  db.exec(pragmasFor(use));
  const log = logFolder(db);
  // A server that was killed has left its log behind.
  if (use === 'serve') log.now();
  const readAll = db.prepare(selectFields(''));
  const readNamed = db.prepare(selectFields('AND name IN (SELECT value FROM json_each(:names))'));
  const readVersion = db.prepare(`SELECT version FROM keys WHERE ${LIVE_KEY}`);
  const dropKey = db.prepare('DELETE FROM keys WHERE key = :key');
  const setKey = db.prepare(
    `INSERT INTO keys VALUES (:key, :version, unixepoch() + :ttl)
     ON CONFLICT DO UPDATE SET version = excluded.version, expires_at = excluded.expires_at`,
  );
  const setFields = db.prepare(
    'INSERT OR REPLACE INTO fields SELECT :key, key, value FROM json_each(:fields) WHERE value IS NOT NULL',
  );
  const dropField = db.prepare('DELETE FROM fields WHERE key = :key AND name = :name');
  // A counter is a key with no fields, whose version is the count.
  const countKey = db.prepare(
    `INSERT INTO keys VALUES (:key, '1', unixepoch() + :ttl) ON CONFLICT DO UPDATE SET
       version = iif(expires_at > unixepoch(), version + 1, '1'),
       expires_at = iif(expires_at > unixepoch(), expires_at, excluded.expires_at)`,
  );
  // Each key that is written clears up to four expired ones, so no timer is needed.
  const sweep = db.prepare(
    'DELETE FROM keys WHERE key IN (SELECT key FROM keys WHERE expires_at <= unixepoch() LIMIT 4)',
  );

  const listKeys = db.prepare(
    `SELECT json_group_array(json_object('key', key, 'ttl', expires_at - unixepoch())) AS rows
     FROM (SELECT * FROM keys WHERE key > :after ORDER BY key LIMIT 200)`,
  );
  const keysAfter = (after: string): z.infer<typeof keyRows> =>
    keyRows.parse(JSON.parse(z.object({ rows: z.string() }).parse(listKeys.get({ after })).rows));

  const versionOf = (key: string): string | undefined => versionRow.parse(readVersion.get({ key }))?.version;

  function change(key: string, fields: Changes): void {
    setFields.run({ key, fields: JSON.stringify(fields) });
    for (const [name, value] of Object.entries(fields)) if (value === null) dropField.run({ key, name });
    sweep.run();
  }

  function echo({ key, counted, ttlSeconds, ...given }: Echo): void {
    const countOf = (name: string): number => Number(readNow(key, [name]).fields[name] ?? 0);
    const fields = counted ? { ...given.fields, [counted]: String(countOf(counted) + 1) } : given.fields;
    const version = versionOf(key);
    if (version === undefined) {
      if (Object.values(fields).every((value) => value === null)) return;
      dropKey.run({ key });
    }
    if (version === undefined || ttlSeconds !== null)
      setKey.run({ key, version: version ?? '', ttl: ttlSeconds });
    change(key, fields);
  }

  function writeIfCurrent(
    key: string,
    version: string,
    { fields, ttlSeconds, replace, echoes = [] }: Write,
  ): boolean {
    const current = versionOf(key);
    if ((current ?? '') !== version) return false;
    if (replace || current === undefined) dropKey.run({ key });
    setKey.run({ key, version: randomToken(), ttl: ttlSeconds });
    change(key, fields);
    for (const one of echoes) echo(one);
    return true;
  }

  const inTransaction = <Value>(work: () => Value): Promise<Value> =>
    whenUnlocked(() => {
      try {
        db.exec('BEGIN IMMEDIATE');
        const value = work();
        db.exec('COMMIT');
        log.soon();
        return value;
      } finally {
        if (db.inTransaction) db.exec('ROLLBACK');
      }
    });

  function readNow(key: string, names: Names): Snapshot {
    const row = fieldsRow.parse(
      names === 'all' ? readAll.get({ key }) : readNamed.get({ key, names: JSON.stringify(names) }),
    );
    return { version: row?.version ?? '', fields: row ? fieldsSchema.parse(JSON.parse(row.fields)) : {} };
  }

  return {
    read: (key, names) => whenUnlocked(() => readNow(key, names)),
    readMany: (reads) => whenUnlocked(() => reads.map(({ key, names }) => readNow(key, names))),
    async *scan() {
      for (let after: string | undefined = ''; after !== undefined; ) {
        const from: string = after;
        const entries = await whenUnlocked(() =>
          keysAfter(from).map(({ key, ttl }) => ({
            key,
            fields: readNow(key, 'all').fields,
            ttlSeconds: ttl,
          })),
        );
        yield entries.filter(({ fields }) => Object.keys(fields).length > 0);
        after = entries.at(-1)?.key;
      }
    },
    async compareAndSet(key, version, write) {
      const isWritten = await inTransaction(() => writeIfCurrent(key, version, write));
      // An erasure or a takedown ends by replacing a key. What it removed leaves the log before it is acknowledged.
      if (isWritten && write.replace && use === 'serve') log.now();
      return isWritten;
    },
    // A transaction that changes no page succeeds even on a full or read-only disk.
    probeDisk: () =>
      inTransaction(() => {
        setKey.run({ key: 'health', version: '', ttl: 0 });
        setFields.run({ key: 'health', fields: JSON.stringify({ padding: 'x'.repeat(PROBE_BYTES) }) });
        dropKey.run({ key: 'health' });
      }),
    count: (key, ttl) =>
      inTransaction(() => {
        countKey.run({ key, ttl });
        return Number(versionRow.parse(readVersion.get({ key }))?.version ?? 1);
      }),
  };
}

/** A store in one SQLite file under `dataDir`. It takes no lock: a writer first calls `lockStore` or `claimStore`. */
export async function openEmbeddedStore(dataDir: string, use: Use = 'serve'): Promise<Store> {
  await ensureStore(dataDir).catch(fail);
  const Database = await loadSqlite();
  let db: Libsql.Database | undefined;
  return whenUnlocked(() => {
    db ??= new Database(storeFile(dataDir));
    return storeOn(db, use);
  });
}

/** The launcher has usually claimed the store already. `next dev` and `next start` have not. */
export async function serveEmbeddedStore(dataDir: string): Promise<Store> {
  await claimStore(dataDir).catch(fail);
  return openEmbeddedStore(dataDir);
}
