import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { Store } from '@/lib/store/store';
import { update } from '@/lib/store/update';

/** What every store promises. Each call of `connect` is another client of the same data. */
export function storeContract(connect: () => Promise<Store>) {
  const write = (fields, ttlSeconds = 60) => ({ fields, ttlSeconds });

  test('several keys are read at once, each as it would be alone', async () => {
    const [store, key, absent] = [await connect(), 'several', 'absent'];
    await store.compareAndSet(key, '', { fields: { a: '1', b: 'é 2' }, ttlSeconds: 60 });
    const reads = [
      { key, names: ['b', 'c'] },
      { key: absent, names: [] },
    ];
    expect(await store.readMany(reads)).toEqual([
      await store.read(key, ['b', 'c']),
      { version: '', fields: {} },
    ]);
  });

  test('one write may hold thousands of fields', async () => {
    const store = await connect();
    const fields = Object.fromEntries(Array.from({ length: 5001 }, (_, nth) => [nth, `v${nth}`]));
    await store.compareAndSet('wide', '', write(fields));
    expect((await store.read('wide', 'all')).fields).toEqual(fields);
  });

  test('echoes go with their write or not at all, and change no version', async () => {
    const store = await connect();
    const echoing = (fields) => ({
      ...write({ own: '1' }),
      echoes: [
        { key: 'echoed', fields, ttlSeconds: 60 },
        { key: 'unborn', fields: {}, ttlSeconds: 60 },
      ],
    });
    expect(await store.compareAndSet('echoing', '', echoing({ a: '1', b: '2' }))).toBe(true);
    expect(await store.compareAndSet('echoing', '', echoing({ a: 'stale' }))).toBe(false);
    await store.compareAndSet('echoing-too', '', echoing({ b: null, c: '3' }));
    expect(await store.readMany(['echoed', 'unborn'].map((key) => ({ key, names: 'all' })))).toEqual([
      { version: '', fields: { a: '1', c: '3' } },
      { version: '', fields: {} },
    ]);
  });

  test('an echo counts, and a scan gives whole keys with their lives and no counter', async () => {
    const store = await connect();
    const echoes = [{ key: 'scanned:tally', fields: {}, counted: 'n', ttlSeconds: 600 }];
    for (let nth = 0; nth < 250; nth++)
      await store.compareAndSet(`scanned:${nth}`, '', { ...write({ a: 'é' }, null), echoes });
    await store.count('scanned:counter', 60);
    const found = new Map();
    for await (const entries of store.scan())
      for (const entry of entries) if (entry.key.startsWith('scanned:')) found.set(entry.key, entry);
    expect(found.size).toBe(251);
    expect(found.get('scanned:7')).toEqual({ key: 'scanned:7', fields: { a: 'é' }, ttlSeconds: null });
    expect(found.get('scanned:tally')).toMatchObject({
      fields: { n: '250' },
      ttlSeconds: expect.closeTo(600, -2),
    });
  });

  test('a missing key reads as empty', async () => {
    const store = await connect();
    for (const names of [['a'], [], 'all'] as const) {
      expect(await store.read('missing', names)).toEqual({ version: '', fields: {} });
    }
  });

  test('a key is created once, and a read gives only the fields that it names', async () => {
    const store = await connect();
    expect(await store.compareAndSet('created', '', write({ a: 'x', b: 'y' }))).toBe(true);
    expect(await store.compareAndSet('created', '', write({ a: 'again' }))).toBe(false);
    expect((await store.read('created', ['a', 'c'])).fields).toEqual({ a: 'x' });
    expect((await store.read('created', 'all')).fields).toEqual({ a: 'x', b: 'y' });
  });

  test('a stale version conflicts and writes nothing', async () => {
    const store = await connect();
    await store.compareAndSet('conflict', '', write({ a: '1', b: '1' }));
    const { version } = await store.read('conflict', []);
    expect(await store.compareAndSet('conflict', version, write({ a: '2' }))).toBe(true);
    expect(await store.compareAndSet('conflict', version, write({ a: '3', b: '3' }))).toBe(false);
    expect((await store.read('conflict', 'all')).fields).toEqual({ a: '2', b: '1' });
  });

  test('null removes a field', async () => {
    const store = await connect();
    await store.compareAndSet('removed', '', write({ a: '1', b: '1' }));
    await update(store, 'removed', [], () => ({ outcome: null, write: write({ a: null, c: '1' }) }));
    expect((await store.read('removed', 'all')).fields).toEqual({ b: '1', c: '1' });
  });

  test('a replacing write drops the other fields', async () => {
    const store = await connect();
    await store.compareAndSet('replaced', '', write({ a: '1' }));
    const { version } = await store.read('replaced', []);
    await store.compareAndSet('replaced', version, { ...write({}), replace: true });
    expect((await store.read('replaced', 'all')).fields).toEqual({});
  });

  test('a key expires whole, unless a write renews it', async () => {
    const store = await connect();
    for (const key of ['brief', 'renewed', 'eternal'])
      await store.compareAndSet(key, '', write({ old: key }, 2));
    await update(store, 'renewed', [], () => ({ outcome: null, write: write({ new: 'x' }) }));
    await update(store, 'eternal', [], () => ({ outcome: null, write: write({}, null) }));
    await sleep(2100);
    expect(await store.read('brief', 'all')).toEqual({ version: '', fields: {} });
    expect((await store.read('renewed', 'all')).fields).toEqual({ old: 'renewed', new: 'x' });
    expect((await store.read('eternal', 'all')).fields).toEqual({ old: 'eternal' });
    await store.compareAndSet('brief', '', write({ new: 'x' }));
    expect((await store.read('brief', 'all')).fields).toEqual({ new: 'x' });
  });

  test('a counter misses no racing count, and starts again when its time is up', async () => {
    const stores = [await connect(), await connect()];
    const counts = await Promise.all(Array.from({ length: 20 }, (_, n) => stores[n % 2].count('counter', 3)));
    expect([new Set(counts).size, Math.max(...counts)]).toEqual([20, 20]);
    await sleep(3100);
    expect(await stores[0].count('counter', 3)).toBe(1);
  });

  test('20 racing writers all count, once each', async () => {
    const stores = [await connect(), await connect()];
    const add = ({ count = '0' }) => ({
      outcome: Number(count),
      write: write({ count: `${Number(count) + 1}` }),
    });
    const seen = await Promise.all(
      Array.from({ length: 20 }, (_, n) => update(stores[n % 2], 'race', ['count'], add)),
    );
    expect(seen.sort((a, b) => a - b)).toEqual([...Array(20).keys()]);
    expect((await stores[0].read('race', ['count'])).fields).toEqual({ count: '20' });
  });

  test('values come back as the text that went in', async () => {
    const store = await connect();
    const texts = [
      '123',
      '007',
      '1e3',
      '-0',
      '12345678901234567890',
      'true',
      'null',
      'OK',
      '',
      '{"a":1}',
      '"q"',
      'ação 🐝\n',
    ];
    const fields = Object.fromEntries(texts.map((text, at) => [String(at), text]));
    await store.compareAndSet('texts', '', write(fields));
    expect((await store.read('texts', Object.keys(fields))).fields).toEqual(fields);
    expect((await store.read('texts', 'all')).fields).toEqual(fields);
  });
}
