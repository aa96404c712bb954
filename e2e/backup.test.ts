import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { memoryStore } from '@/e2e/support/memory-store';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { exportStore } from '@/scripts/data/backup';
import { importStore } from '@/scripts/data/restore';

const folder = temporaryDataDir();
const quiet = () => {};
const KEYS = { site: { secret: 'old' }, 'player:a': { word: 'pé\n\u2028"' }, 'player:b': { word: 'mão' } };

function storeWith(keys: Record<string, object>) {
  const store = memoryStore();
  for (const [key, fields] of Object.entries(keys)) store.keys.set(key, { version: 'v', fields });
  return store;
}
const contents = (store) =>
  Object.fromEntries(
    [...store.keys].filter(([key]) => key !== 'import').map(([key, { fields }]) => [key, fields]),
  );

const whole = join(folder, 'whole.jsonl');
await exportStore(storeWith(KEYS), whole, false, quiet);
const text = readFileSync(whole, 'utf8');

function saved(changed: string | Uint8Array) {
  writeFileSync(join(folder, 'changed.jsonl'), changed);
  return join(folder, 'changed.jsonl');
}

test('a backup is private, and reads the same after a trip through Windows', async () => {
  expect(statSync(whole).mode & 0o077).toBe(0);
  const store = storeWith({ site: { secret: 'new' } });
  expect(await importStore(store, saved(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`), false, quiet)).toEqual(
    { keys: 3, played: 0 },
  );
  expect(contents(store)).toEqual(KEYS);
});

test('a file cut anywhere, changed or foreign is refused before any write', async () => {
  const faulty = [
    ...Array.from({ length: text.length - 1 }, (_, length) => text.slice(0, length)),
    text.replace('mão', 'pão'),
    text.replace('"format":1', '"format":2'),
    text + text,
    '{"key":"a"}\n',
    readFileSync('public/icon-192.png'),
  ];
  for (const one of faulty) {
    const store = memoryStore();
    await expect(importStore(store, saved(one), true, quiet)).rejects.toThrow(
      /cut|empty|not a backup|newer|changed/,
    );
    expect(store.keys.size).toBe(0);
  }
});

test('players are written over only when told, and a repeat undoes no later play', async () => {
  const store = storeWith({ 'player:a': { word: 'own' } });
  await expect(importStore(store, whole, false, quiet)).rejects.toThrow('--force');
  await importStore(store, whole, true, quiet);
  expect(contents(store)).toEqual(KEYS);
  store.keys.delete('player:b');
  store.keys.set('player:a', { version: 'w', fields: { word: 'later' } });
  expect(await importStore(store, whole, false, quiet)).toBeNull();
  expect(contents(store)).toEqual({ site: KEYS.site, 'player:a': { word: 'later' } });
});

const CROWD = Object.fromEntries(
  Array.from({ length: 40 }, (_, nth) => [`player:${nth}`, { word: 'old', history: 'long' }]),
);
const large = join(folder, 'large.jsonl');
await exportStore(storeWith(CROWD), large, false, quiet);

async function breakOff(store, isForced: boolean) {
  const failing = {
    ...store,
    compareAndSet: (key, ...rest) =>
      key === 'player:20' ? Promise.reject(new Error('down')) : store.compareAndSet(key, ...rest),
  };
  await expect(importStore(failing, large, isForced, quiet)).rejects.toThrow('down');
}

test('an import that broke off is finished by running it again, and keeps the play in between', async () => {
  const store = memoryStore();
  await breakOff(store, false);
  store.keys.set('player:0', { version: 'w', fields: { fate: 'erased' } });
  store.keys.set('player:17', { version: 'w', fields: { word: 'new', history: 'long' } });
  store.keys.set('player:39', { version: 'w', fields: { word: 'new' } });
  expect(await importStore(store, large, false, quiet)).toEqual({ keys: 40, played: 2 });
  expect(contents(store)).toEqual({
    ...CROWD,
    'player:0': { fate: 'erased' },
    'player:17': { word: 'new', history: 'long' },
    'player:39': { word: 'new', history: 'long' },
  });
});

test.each([true, false])(
  'a forced import, resumed (forced: %s), replaces only what it had not reached',
  async (isForced) => {
    const store = storeWith({ 'player:39': { word: 'before' } });
    await breakOff(store, true);
    store.keys.set('player:0', { version: 'w', fields: { word: 'new' } });
    await importStore(store, large, isForced, quiet);
    expect(contents(store)).toEqual({ ...CROWD, 'player:0': { word: 'new' } });
  },
);

test('an empty or much smaller store replaces a backup only when told', async () => {
  const path = saved(readFileSync(large));
  await expect(exportStore(memoryStore(), path, false, quiet)).rejects.toThrow('empty');
  await expect(exportStore(storeWith(KEYS), path, false, quiet)).rejects.toThrow(/only 3 keys.*--force/);
  expect(readFileSync(path)).toEqual(readFileSync(large));
  expect(
    await exportStore(storeWith(Object.fromEntries(Object.entries(CROWD).slice(10))), path, false, quiet),
  ).toBe(30);
  expect(await exportStore(storeWith(KEYS), path, true, quiet)).toBe(3);
});

test('an export leaves out counts of wrong passwords, and keeps sign-outs', async () => {
  const [path, kept] = [join(folder, 'limits.jsonl'), { 'signed-out:a': { on: 'today' } }];
  await exportStore(storeWith({ ...kept, 'limit:password:a': { wrong: '10' } }), path, false, quiet);
  const store = memoryStore();
  await importStore(store, path, false, quiet);
  expect(contents(store)).toEqual(kept);
});

test('a half-imported store is not exported over the backup that would finish it', async () => {
  const [store, path] = [memoryStore(), saved(readFileSync(large))];
  await breakOff(store, false);
  await expect(exportStore(store, path, false, quiet)).rejects.toThrow('did not finish');
  expect(readFileSync(path)).toEqual(readFileSync(large));
});
