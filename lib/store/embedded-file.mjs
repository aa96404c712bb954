// The embedded store's files: creating, locking, checking and setting aside.
// This is JavaScript because the launcher runs it before anything is built.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** @typedef {import('libsql').Database} Connection */
/** @typedef {{ state: 'absent' | 'whole' | 'half-imported' } | { state: 'damaged', cause: string }} Condition */

const OWNER_ONLY = 0o600;

const SCHEMA = `
  CREATE TABLE keys (key TEXT PRIMARY KEY, version TEXT NOT NULL, expires_at INTEGER) WITHOUT ROWID;
  CREATE INDEX keys_by_expiry ON keys (expires_at);
  CREATE TABLE fields (
    key TEXT NOT NULL REFERENCES keys ON DELETE CASCADE, name TEXT NOT NULL, value TEXT NOT NULL,
    PRIMARY KEY (key, name)
  ) WITHOUT ROWID;`;

/** The store cannot be used as it is. The message names the file and the remedy. */
export class StoreFileError extends Error {}

/** @type {(dataDir: string, suffix?: string) => string} */
export const storeFile = (dataDir, suffix = '') =>
  resolve(/* turbopackIgnore: true */ dataDir, `varanda.db${suffix}`);

/** @type {(dataDir: string) => string} */
export const lockFile = (dataDir) => resolve(/* turbopackIgnore: true */ dataDir, 'varanda.lock');

/** @type {(dataDir: string) => string[]} The store, its write-ahead log and the log's index, where they exist. */
const filesIn = (dataDir) =>
  ['', '-wal', '-shm'].map((suffix) => storeFile(dataDir, suffix)).filter((file) => existsSync(file));

/** @type {(file: string) => number | undefined} */
const sizeOf = (file) => statSync(file, { throwIfNoEntry: false })?.size;

/** The native module loads only from outside the bundle. */
export const loadSqlite = async () => (await import(/* turbopackIgnore: true */ 'libsql')).default;

/**
 * Creates the store if there is none. It gets its name only once it is complete, so an interruption leaves no store.
 * @param {string} dataDir
 */
export async function ensureStore(dataDir) {
  const Database = await loadSqlite();
  if (existsSync(storeFile(dataDir))) return;
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  for (const suffix of ['.new', '.new-journal', '.new-wal', '.new-shm'])
    rmSync(storeFile(dataDir, suffix), { force: true });
  const draft = storeFile(dataDir, '.new');
  // SQLite gives the log and its index the mode of this file.
  writeFileSync(draft, '', { mode: OWNER_ONLY });
  const db = new Database(draft);
  try {
    db.exec(`BEGIN; ${SCHEMA} COMMIT; PRAGMA journal_mode = WAL;`);
  } finally {
    db.close();
  }
  renameSync(draft, storeFile(dataDir));
}

/**
 * Reads every page of the store, and changes neither it nor its log.
 * @param {string} dataDir
 * @returns {Promise<Condition>}
 */
export async function inspectStore(dataDir) {
  const file = storeFile(dataDir);
  // SQLite would take either of these for a new store, and delete the log.
  if (sizeOf(file) === 0) return { state: 'damaged', cause: 'it has 0 bytes' };
  if (sizeOf(file) === undefined)
    return sizeOf(storeFile(dataDir, '-wal'))
      ? { state: 'damaged', cause: 'only its log, varanda.db-wal, is there' }
      : { state: 'absent' };

  // Attached rather than opened, because libsql's `close` keeps a file open until its statements are collected.
  const db = new (await loadSqlite())(':memory:');
  /** @type {(sql: string) => unknown} */
  const ask = (sql) => db.prepare(sql).raw().all().flat()[0];
  try {
    db.exec('PRAGMA busy_timeout = 2000');
    db.prepare('ATTACH :uri AS store').run({ uri: `${pathToFileURL(file)}?mode=ro` });
    try {
      if (ask('PRAGMA store.quick_check(1)') !== 'ok')
        return { state: 'damaged', cause: "it fails SQLite's integrity check" };
      const isBegun = ask(
        "SELECT 1 FROM keys JOIN fields USING (key) WHERE key = 'import' AND name = 'begun'",
      );
      return { state: isBegun ? 'half-imported' : 'whole' };
    } finally {
      db.exec('DETACH store');
    }
  } catch (error) {
    const cause = /not a database|malformed|no such (table|column)|unsupported file format/.exec(
      String(error),
    );
    if (cause) return { state: 'damaged', cause: `SQLite says "${cause[0]}"` };
    throw new StoreFileError(`${file} cannot be read (${error}). Check its owner and its disk.`);
  }
}

const FORCED_IMPORT = '"varanda import FILE --force" (in a checkout: "npm run import -- FILE --force")';

/** @type {(dataDir: string, cause: string) => StoreFileError} */
export const damagedStore = (dataDir, cause) =>
  new StoreFileError(
    `${storeFile(dataDir)} is damaged: ${cause}.\n` +
      `Restore a backup with ${FORCED_IMPORT}, which moves the damaged files aside.\n` +
      `To start with no games instead, move the varanda.db files out of that folder.`,
  );

/**
 * Moves the store and its log to a new folder beside them, under their own names so that SQLite still pairs them.
 * @param {string} dataDir
 * @returns {string} that folder
 */
export function setAside(dataDir) {
  const folder = mkdtempSync(resolve(dataDir, `damaged-${new Date().toISOString().slice(0, 10)}-`));
  for (const file of filesIn(dataDir)) renameSync(file, resolve(folder, basename(file)));
  return folder;
}

/**
 * Makes this process the folder's only writer, until the connection is closed or collected. The lock is SQLite's on an
 * empty file, so the system releases it however the process ends. It also makes an older store's files private.
 * @param {string} dataDir
 * @returns {Promise<Connection>}
 */
export async function lockStore(dataDir) {
  const Database = await loadSqlite();
  const file = lockFile(dataDir);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    if (!existsSync(file)) writeFileSync(file, '', { mode: OWNER_ONLY });
    const lock = new Database(file);
    lock.exec('PRAGMA busy_timeout = 200; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    for (const one of filesIn(dataDir)) if (statSync(one).mode & 0o077) chmodSync(one, OWNER_ONLY);
    return lock;
  } catch (error) {
    throw new StoreFileError(
      /is locked/.test(String(error))
        ? `${storeFile(dataDir)} is in use by a running Varanda server or import. Stop that one first, or choose another folder with --data-dir.`
        : `Games cannot be kept in ${dataDir} (${error}). Check its owner and its disk, or choose another folder with --data-dir.`,
    );
  }
}

/** @param {string} dataDir */
async function claim(dataDir) {
  const lock = await lockStore(dataDir);
  try {
    const condition = await inspectStore(dataDir);
    if (condition.state === 'damaged') throw damagedStore(dataDir, condition.cause);
    if (condition.state === 'half-imported')
      throw new StoreFileError(
        `${storeFile(dataDir)} holds an import that did not finish.\n` +
          `Run the same import again to finish it, or restore any backup with ${FORCED_IMPORT}.`,
      );
    await ensureStore(dataDir);
    return lock;
  } catch (error) {
    lock.close();
    throw error;
  }
}

/** @type {{ varandaClaims?: Map<string, Promise<Connection>> }} The launcher and each of Next's bundles have a copy of this module. */
const shared = /** @type {object} */ (globalThis);

/**
 * Locks the folder for the life of this process, and throws unless its store is fit to serve from. A repeat does nothing.
 * @param {string} dataDir
 */
export async function claimStore(dataDir) {
  shared.varandaClaims ??= new Map();
  const [claims, file] = [shared.varandaClaims, storeFile(dataDir)];
  if (!claims.has(file)) claims.set(file, claim(dataDir));
  try {
    await claims.get(file);
  } catch (error) {
    claims.delete(file);
    throw error;
  }
}
