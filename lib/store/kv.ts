import { createClient } from '@vercel/kv';
import { z } from 'zod';
import { randomToken } from '../bytes';
import { type Fields, type Names, type Read, type Snapshot, type Store, StoreError } from './store';

export type KvSettings = { url: string; token: string };

// One limit for reads and writes, so a slow store fails an action at its first call, however many it has.
// A move is a read and at most two tries at a write, which is under four seconds.
const TIMEOUT_MS = 1200;
const WRITE_ATTEMPTS = 2;

/** The nonces of a key's latest writes, newest first. The newest is the key's version. */
const WRITES_FIELD = '_writes';
const NONCE_LENGTH = 10;
const NONCES_KEPT = 40;

// Finding its own nonce, the script knows that this write has been applied and only its reply was lost.
const COMPARE_AND_SET = `
local key, version, nonce, ttl, replace = KEYS[1], ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local writes = redis.call('HGET', key, '${WRITES_FIELD}') or ''
if string.find(writes, nonce, 1, true) then return 1 end
if string.sub(writes, 1, ${NONCE_LENGTH}) ~= version then return 0 end
if replace == '1' then redis.call('DEL', key) end
redis.call('HSET', key, '${WRITES_FIELD}', string.sub(nonce .. writes, 1, ${NONCE_LENGTH * NONCES_KEPT}), unpack(ARGV, 6))
for name in string.gmatch(ARGV[5], '%S+') do redis.call('HDEL', key, name) end
if ttl == '' then redis.call('PERSIST', key) else redis.call('EXPIRE', key, ttl) end
return 1`;

const COUNT = `
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return count`;

const READ_MANY = `
local replies = {}
for at, key in ipairs(KEYS) do
  local names = {}
  for name in string.gmatch(ARGV[at], '%S+') do names[#names + 1] = name end
  replies[at] = redis.call('HMGET', key, unpack(names))
end
return replies`;

const values = z.array(z.string().nullable());
const written = z.literal([0, 1]);

/** The client's errors quote the whole command, so only the reply's own first words are kept. */
function toStoreError(error: unknown): StoreError {
  if (!(error instanceof Error)) return new StoreError('unavailable', 'KV: unknown failure');
  if (error.name !== 'UpstashError')
    return new StoreError('unavailable', `KV: no usable reply (${error.name})`);
  const reason = /^[A-Za-z ]*/.exec(error.message)?.[0] ?? '';
  return new StoreError(/limit|quota|exceeded|^OOM/i.test(reason) ? 'quota' : 'unavailable', `KV: ${reason}`);
}

function toSnapshot(names: (string | null)[], texts: (string | null)[]): Snapshot {
  const fields: Fields = {};
  for (const [at, text] of texts.entries()) if (text !== null) fields[names[at] ?? ''] = text;
  const { [WRITES_FIELD]: writes = '', ...named } = fields;
  return { version: writes.slice(0, NONCE_LENGTH), fields: named };
}

const namedSnapshot = (names: readonly string[], reply: unknown): Snapshot =>
  toSnapshot([WRITES_FIELD, ...names], values.length(names.length + 1).parse(reply));

/** A store in Redis behind Upstash's REST protocol: a key is a hash. */
export function kvStore(settings: KvSettings): Store {
  const client = (retries: number): ReturnType<typeof createClient> =>
    createClient({
      ...settings,
      automaticDeserialization: false,
      enableAutoPipelining: false,
      cache: 'no-store',
      retry: { retries, backoff: () => 20 },
      // As a function it throws on a timeout. A plain signal would answer null, like a missing key.
      signal: () => AbortSignal.timeout(TIMEOUT_MS),
    });
  const reader = client(1);
  const writer = client(0);

  async function read(key: string, names: Names): Promise<Snapshot> {
    if (names === 'all') {
      const pairs = values.parse(await reader.exec(['HGETALL', key]));
      return toSnapshot(
        pairs.filter((_, at) => at % 2 === 0),
        pairs.filter((_, at) => at % 2 === 1),
      );
    }
    return namedSnapshot(names, await reader.exec(['HMGET', key, WRITES_FIELD, ...names]));
  }

  async function readMany(reads: Read[]): Promise<Snapshot[]> {
    const keys = reads.map(({ key }) => key);
    const args = reads.map(({ names }) => [WRITES_FIELD, ...names].join(' '));
    const replies = z.array(z.unknown()).parse(await reader.eval(READ_MANY, keys, args));
    return reads.map(({ names }, at) => namedSnapshot(names, replies[at]));
  }

  const fail = (error: unknown): Promise<never> => Promise.reject(toStoreError(error));

  return {
    read: (key, names) => read(key, names).catch(fail),
    readMany: (reads) => readMany(reads).catch(fail),
    async count(key, ttlSeconds): Promise<number> {
      try {
        // A retry may count twice, which a rate limit can bear.
        return z.number().parse(await reader.eval(COUNT, [key], [String(ttlSeconds)]));
      } catch (error) {
        throw toStoreError(error);
      }
    },
    async compareAndSet(key, version, { fields, ttlSeconds, replace }): Promise<boolean> {
      const nonce = randomToken().slice(0, NONCE_LENGTH);
      const entries = Object.entries(fields);
      const removed = entries.flatMap(([name, value]) => (value === null ? [name] : [])).join(' ');
      const pairs = entries.flatMap(([name, value]) => (value === null ? [] : [name, value]));
      const args = [version, nonce, String(ttlSeconds ?? ''), replace ? '1' : '0', removed, ...pairs];
      for (let attempt = 1; ; attempt++) {
        try {
          return written.parse(await writer.eval(COMPARE_AND_SET, [key], args)) === 1;
        } catch (error) {
          const failure = toStoreError(error);
          if (attempt === WRITE_ATTEMPTS || failure.fault === 'quota') throw failure;
        }
      }
    },
  };
}
