import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { openEmbeddedStore, serveEmbeddedStore } from './embedded';
import { claimStore, inspectStore, storeFile } from './embedded-file.mjs';
import { checkWritable, update } from './update';

const root = temporaryDataDir();
// A name that needs escaping in SQLite's file addresses.
const newFolder = () => mkdtempSync(join(root, 'ação #1 50%-'));
const put = (store, fields, replace = false) =>
  update(store, 'player:a', [], () => ({ outcome: null, write: { fields, replace, ttlSeconds: null } }));

const SERVER = `
  import { serveEmbeddedStore } from './lib/store/embedded.ts';
  const store = await serveEmbeddedStore(process.argv[1]);
  await store.compareAndSet('player:a', '', { fields: { name: 'Ana' }, ttlSeconds: null });
  process.on('SIGINT', () => process.exit());
  process.stdin.resume();
  console.log('ready');`;

/** Another process that has served one move from the folder. */
async function startServer(folder: string) {
  const server = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', SERVER, folder]);
  onTestFinished(() => void server.kill('SIGKILL'));
  await once(server.stdout, 'data');
  return (signal: NodeJS.Signals) => server.kill(signal) && once(server, 'close');
}

async function playerInCopyOf(folder: string) {
  const copy = newFolder();
  copyFileSync(storeFile(folder), storeFile(copy));
  return (await (await openEmbeddedStore(copy)).read('player:a', 'all')).fields;
}

const filesHolding = (folder: string, text: string) =>
  readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(text));

test('after a clean stop, varanda.db alone is whole', async () => {
  const folder = newFolder();
  await (await startServer(folder))('SIGINT');
  expect(await playerInCopyOf(folder)).toEqual({ name: 'Ana' });
});

test('a second server is refused, and a killed one neither locks out the next nor loses its move', async () => {
  const folder = newFolder();
  const stop = await startServer(folder);
  await expect(claimStore(folder)).rejects.toThrow(`${storeFile(folder)} is in use`);
  expect(await inspectStore(folder), 'an export may still read').toEqual({ state: 'whole' });
  await stop('SIGKILL');
  await serveEmbeddedStore(folder);
  await serveEmbeddedStore(folder);
  expect(await playerInCopyOf(folder)).toEqual({ name: 'Ana' });
});

test('a second after a write, varanda.db has it, or as soon as a reader has finished', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const folder = newFolder();
  const store = await openEmbeddedStore(folder);
  await put(store, { name: 'Ermengarda' });
  vi.advanceTimersByTime(1000);
  expect(await playerInCopyOf(folder)).toEqual({ name: 'Ermengarda' });

  const reader = new Database(storeFile(folder));
  reader.exec('BEGIN; SELECT count(*) FROM keys');
  await put(store, { name: null, word: 'lago' });
  vi.advanceTimersByTime(1000);
  expect(await playerInCopyOf(folder)).toEqual({ name: 'Ermengarda' });
  reader.exec('COMMIT');
  vi.advanceTimersByTime(1000);
  expect(await playerInCopyOf(folder)).toEqual({ word: 'lago' });
  expect(filesHolding(folder, 'Ermengarda')).toEqual([]);
});

test('an erased name is in no file once the erasure is acknowledged', async () => {
  const folder = newFolder();
  const store = await openEmbeddedStore(folder);
  await put(store, { name: 'Ermengarda' });
  expect(filesHolding(folder, 'Ermengarda')).toEqual(['varanda.db-wal']);
  await put(store, { fate: 'erased' }, true);
  expect(filesHolding(folder, 'Ermengarda')).toEqual([]);
});

test('a served store syncs every write', async () => {
  const exec = vi.spyOn(Database.prototype, 'exec');
  onTestFinished(() => exec.mockRestore());
  await serveEmbeddedStore(newFolder());
  const FULL = 2;
  expect(exec.mock.contexts.at(-1).prepare('PRAGMA synchronous').get().synchronous).toBe(FULL);
});

/** The bytes of a store of many pages. */
async function wholeFile() {
  const folder = newFolder();
  await put(await openEmbeddedStore(folder), { words: 'lago '.repeat(20_000) }, true);
  return readFileSync(storeFile(folder));
}

test.each([
  ['cut to 0 bytes', () => ''],
  ['cut in half', (whole) => whole.subarray(0, 4096 * 12)],
  ['cut to its first page', (whole) => whole.subarray(0, 4096)],
  ['with a page of noise', (whole) => whole.fill(7, 4096 * 10, 4096 * 11)],
  ['of another kind', () => 'not a database '.repeat(100)],
])('a file %s is refused by name, with the remedy, and left alone', async (_, damage) => {
  const [folder, bytes] = [newFolder(), Buffer.from(damage(await wholeFile()))];
  writeFileSync(storeFile(folder), bytes);
  writeFileSync(storeFile(folder, '-wal'), 'the log');
  const refusal = await claimStore(folder).catch(String);
  expect(refusal).toContain(`${storeFile(folder)} is damaged`);
  expect(refusal).toContain('import FILE --force');
  expect(readFileSync(storeFile(folder)).equals(bytes)).toBe(true);
  expect(readFileSync(storeFile(folder, '-wal'), 'utf8')).toBe('the log');
});

test('a log without its store, and a database without the tables, are refused', async () => {
  const folder = newFolder();
  writeFileSync(storeFile(folder, '-wal'), 'the log');
  await expect(claimStore(folder)).rejects.toThrow('only its log');
  rmSync(storeFile(folder, '-wal'));
  new Database(storeFile(folder)).exec('PRAGMA journal_mode = WAL');
  await expect(claimStore(folder)).rejects.toThrow('no such table');
});

test('a first start that was interrupted locks nobody out', async () => {
  const folder = newFolder();
  for (const name of ['varanda.db.new', 'varanda.db.new-journal']) writeFileSync(join(folder, name), 'half');
  await put(await serveEmbeddedStore(folder), { name: 'Ana' });
  expect(readdirSync(folder).sort()).toEqual([
    'varanda.db',
    'varanda.db-shm',
    'varanda.db-wal',
    'varanda.lock',
  ]);
});

test('only its owner can read a new store, or an older one once it is served', async () => {
  const modesIn = (folder) => readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777);
  const [fresh, older] = [newFolder(), newFolder()];
  await put(await openEmbeddedStore(older), { name: 'Ana' });
  for (const name of readdirSync(older)) chmodSync(join(older, name), 0o644);
  for (const folder of [fresh, older]) {
    await put(await serveEmbeddedStore(folder), { name: 'Bia' });
    expect(modesIn(folder)).toEqual([0o600, 0o600, 0o600, 0o600]);
  }
});

test('the health check fails on a read-only store', async () => {
  const folder = newFolder();
  // Permissions do not bind root, but SQLite opens a file read-only when its header asks for a later writer.
  writeFileSync(storeFile(folder), (await wholeFile()).fill(3, 18, 19));
  await expect(checkWritable(await serveEmbeddedStore(folder))).rejects.toMatchObject({ fault: 'disk' });
});

test('the health check writes more than a move does, and leaves no key', async () => {
  const folder = newFolder();
  const store = await openEmbeddedStore(folder);
  await checkWritable(store);
  expect(statSync(storeFile(folder, '-wal')).size).toBeGreaterThan(48_000);
  expect(new Database(storeFile(folder)).prepare('SELECT key FROM keys').all()).toEqual([]);
});
