import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { billedCommands, startBridge } from '@/e2e/bridge/bridge';
import { storeContract } from '@/e2e/support/store-contract';
import { kvStore, PATIENT } from './kv';
import { onPrimary } from './store';
import { update } from './update';

const bridge = await startBridge();
const { KV_REST_API_URL: url, KV_REST_API_TOKEN: token } = bridge.env;
const store = kvStore({ url, token });
afterAll(bridge.stop);
afterEach(() => {
  bridge.fault = () => null;
  bridge.isPlain = false;
  bridge.replica.lagMs = 0;
});

storeContract(async () => kvStore({ url, token }));

const addOne = (key: string, through = store) =>
  update(through, key, ['n'], ({ n = '0' }) => ({
    outcome: null,
    write: { fields: { n: `${Number(n) + 1}` }, ttlSeconds: 60 },
  }));

test.each(['drop', 'cut', 'silence'] as const)(
  'a write whose reply is lost (%s) applies once',
  async (fault) => {
    let other: Promise<null> | undefined;
    bridge.fault = ([name]) => {
      if (name !== 'eval' || other) return null;
      // Another writer gets in before the retry.
      other = addOne(fault);
      return fault;
    };
    await addOne(fault);
    await other;
    expect((await store.read(fault, ['n'])).fields).toEqual({ n: '2' });
  },
);

test.each([
  ['down', 'unavailable'],
  ['silence', 'unavailable'],
  ['cut', 'unavailable'],
  ['quota', 'quota'],
] as const)('%s is an error that quotes nothing, never a missing key', async (fault, named) => {
  bridge.fault = () => fault;
  const failure = { fault: named, message: expect.not.stringContaining('secret') };
  await expect(store.read('secret', ['secret'])).rejects.toMatchObject(failure);
  await expect(
    store.compareAndSet('secret', '', { fields: { a: 'secret' }, ttlSeconds: 1 }),
  ).rejects.toMatchObject(failure);
});

test('behind a lagging replica, a store sees its own writes and those before its token', async () => {
  bridge.replica.lagMs = 60_000;
  const sync = { token: '' };
  const writer = kvStore({ url, token }, sync);
  await writer.compareAndSet('lagging', '', { fields: { n: '1' }, ttlSeconds: 60 });
  const seenBy = async (one) => (await one.read('lagging', ['n'])).fields.n;
  const [follower, stranger] = [kvStore({ url, token }, { ...sync }), kvStore({ url, token })];
  expect(await Promise.all([writer, follower, stranger].map(seenBy))).toEqual(['1', '1', undefined]);
  // A write that lost to one it could not see catches up with it.
  expect(await stranger.compareAndSet('lagging', '', { fields: {}, ttlSeconds: 60 })).toBe(false);
  expect(await seenBy(stranger)).toBe('1');
});

test('behind a lagging replica, rival writers all get through', async () => {
  bridge.replica.lagMs = 60_000;
  const rivals = Array.from({ length: 10 }, () => kvStore({ url, token }));
  await Promise.all(rivals.map((rival) => addOne('contended', rival)));
  expect((await onPrimary(store).read('contended', ['n'])).fields).toEqual({ n: '10' });
});

async function keysIn(one) {
  const keys = [];
  for await (const entries of one.scan()) keys.push(...entries.map(({ key }) => key));
  return keys;
}

test.each([429, 500, 503])(
  'an export or import outlasts replies of %i, and gives up in the end',
  async (status) => {
    const patient = kvStore({ url, token }, undefined, {
      ...PATIENT,
      pausesMs: PATIENT.pausesMs.map(() => 0),
    });
    let calls = 0;
    bridge.fault = () => (++calls % 4 === 0 ? null : { status });
    await addOne(`retried:${status}`, patient);
    expect(await keysIn(patient)).toContain(`retried:${status}`);
    bridge.fault = () => ({ status });
    await expect(keysIn(patient)).rejects.toMatchObject({ name: 'StoreError' });
  },
);

test('a scan is billed two commands a key, and two for each batch', async () => {
  await bridge.redis.send(['FLUSHALL']);
  for (let nth = 0; nth < 200; nth++) await addOne(`billed:${nth}`);
  const before = await billedCommands(bridge);
  expect(await keysIn(store)).toHaveLength(200);
  expect((await billedCommands(bridge)) - before).toBeLessThanOrEqual(2 * 200 + 12);
});

test('no script locks the whole database', async () => {
  await addOne('locked');
  await Promise.all([store.count('counted', 60), store.readMany([{ key: 'locked', names: 'all' }])]);
  expect(bridge.globalLocks).toBe(0);
});

test('plain Redis refuses key locking once, and then works without it', async () => {
  bridge.isPlain = true;
  const plain = kvStore({ url: `${url}/plain`, token });
  const before = bridge.roundTrips;
  expect([await plain.count('plain', 60), await plain.count('plain', 60)]).toEqual([1, 2]);
  expect(await plain.compareAndSet('plain-hash', '', { fields: { a: '1' }, ttlSeconds: 60 })).toBe(true);
  expect(bridge.roundTrips - before).toBe(4);
});

// The expected replies are those of https://upstash.com/docs/redis/features/restapi
describe("the bridge speaks Upstash's protocol", () => {
  const base64 = { 'upstash-encoding': 'base64' };
  test.each([
    [['SET', 'foo', 'bar', 'EX', 100], {}, 200, { result: 'OK' }],
    [['SET', 'foo', 'bar'], base64, 200, { result: 'OK' }],
    [['GET', 'foo'], base64, 200, { result: 'YmFy' }],
    [['GET', 'none'], {}, 200, { result: null }],
    [['STRLEN', 'foo'], base64, 200, { result: 3 }],
    [['MGET', 'foo', 'none'], {}, 200, { result: ['bar', null] }],
    [['GET'], {}, 400, { error: "ERR wrong number of arguments for 'get' command" }],
    [['GET', 'foo'], { authorization: 'Bearer wrong' }, 401, { error: 'WRONGPASS invalid password' }],
  ])('%j %j', async (command, headers, status, body) => {
    const response = await fetch(url, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, ...headers },
      body: JSON.stringify(command),
    });
    expect([response.status, await response.json()]).toEqual([status, body]);
  });

  test('other methods get 405', async () => {
    expect((await fetch(url, { method: 'DELETE' })).status).toBe(405);
  });
});
