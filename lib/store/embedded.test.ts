import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { storeContract } from '@/e2e/support/store-contract';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { openEmbeddedStore } from './embedded';
import { checkWritable } from './update';

const dataDir = temporaryDataDir();

storeContract(() => openEmbeddedStore(dataDir));

const sweptDir = temporaryDataDir();

test('expired records leave the file as others are written', async () => {
  const store = await openEmbeddedStore(sweptDir);
  const put = (key: string) => store.compareAndSet(key, '', { fields: { a: 'x', b: 'y' }, ttlSeconds: 60 });
  for (let n = 0; n < 8; n++) await put(`old${n}`);
  const db = new Database(join(sweptDir, 'varanda.db'));
  db.exec('UPDATE keys SET expires_at = unixepoch() - 1');
  for (const key of ['new0', 'new1']) await put(key);
  const left = db.prepare('SELECT key FROM keys UNION SELECT key FROM fields').all();
  expect(left.map(({ key }) => key)).toEqual(['new0', 'new1']);
});

const lockedDir = temporaryDataDir();

test('while another process holds the file, only writes wait', async () => {
  const store = await openEmbeddedStore(lockedDir);
  const put = (key: string) => store.compareAndSet(key, '', { fields: { a: 'x' }, ttlSeconds: 60 });
  await put('before');
  const other = new Database(join(lockedDir, 'varanda.db'));
  other.exec('BEGIN EXCLUSIVE');
  await expect(checkWritable(store)).rejects.toMatchObject({ fault: 'unavailable' });
  const waiting = put('during');
  expect((await (await openEmbeddedStore(lockedDir)).read('before', 'all')).fields).toEqual({ a: 'x' });
  other.exec('COMMIT');
  expect(await waiting).toBe(true);
  await checkWritable(store);
  expect((await store.read('health', 'all')).version).toBe('');
});
