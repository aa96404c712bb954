import { createClient } from '@vercel/kv';
import { z } from 'zod';
import { randomToken } from '../bytes';
import {
  type Echo,
  type Entry,
  type Fields,
  type Names,
  type Read,
  type Snapshot,
  type Store,
  StoreError,
} from './store';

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
// After the first three arguments, each key has its life, the fields to remove, one to add to, a number, and that many to set.
const COMPARE_AND_SET = `
local version, nonce, replace, at = ARGV[1], ARGV[2], ARGV[3], 4
local writes = redis.call('HGET', KEYS[1], '${WRITES_FIELD}') or ''
if string.find(writes, nonce, 1, true) then return 1 end
if string.sub(writes, 1, ${NONCE_LENGTH}) ~= version then return 0 end
if replace == '1' then redis.call('DEL', KEYS[1]) end
for nth, key in ipairs(KEYS) do
  local ttl, removed, first, last = ARGV[at], {}, at + 4, at + 3 + tonumber(ARGV[at + 3])
  for name in string.gmatch(ARGV[at + 1], '%S+') do removed[#removed + 1] = name end
  if nth == 1 then
    redis.call('HSET', key, '${WRITES_FIELD}', string.sub(nonce .. writes, 1, ${NONCE_LENGTH * NONCES_KEPT}), unpack(ARGV, first, last))
    if ttl == '' then redis.call('PERSIST', key) else redis.call('EXPIRE', key, ttl) end
  else
    local added = last >= first and redis.pcall('HSET', key, unpack(ARGV, first, last))
    if ARGV[at + 2] ~= '' and redis.pcall('HINCRBY', key, ARGV[at + 2], 1) ~= 1 then added = 0 end
    if ttl ~= '' and added ~= 0 then redis.pcall('EXPIRE', key, ttl) end
  end
  if #removed > 0 then redis.pcall('HDEL', key, unpack(removed)) end
  at = last + 1
end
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
  replies[at] = #names > 0 and redis.call('HMGET', key, unpack(names)) or redis.call('HGETALL', key)
end
return replies`;

const DUMP = `
local replies = {}
for at, key in ipairs(KEYS) do
  local isHash = redis.call('TYPE', key).ok == 'hash'
  replies[at] = { redis.call('TTL', key), isHash and redis.call('HGETALL', key) or {} }
end
return replies`;

/** Few enough for players with years of play to fit one reply. */
const KEYS_A_SCAN = 40;
const SCAN_TIMEOUT_MS = 30_000;

const scanned = z.tuple([z.coerce.string(), z.array(z.string())]);
const dumped = z.array(z.tuple([z.number(), z.unknown()]));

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

function snapshotFrom(names: Names, reply: unknown): Snapshot {
  if (names !== 'all')
    return toSnapshot([WRITES_FIELD, ...names], values.length(names.length + 1).parse(reply));
  const pairs = values.parse(reply);
  return toSnapshot(
    pairs.filter((_, at) => at % 2 === 0),
    pairs.filter((_, at) => at % 2 === 1),
  );
}

function argumentsFor({ fields, ttlSeconds, counted = '' }: Omit<Echo, 'key'>): string[] {
  const entries = Object.entries(fields);
  const removed = entries.flatMap(([name, value]) => (value === null ? [name] : [])).join(' ');
  const pairs = entries.flatMap(([name, value]) => (value === null ? [] : [name, value]));
  return [String(ttlSeconds ?? ''), removed, counted, String(pairs.length), ...pairs];
}

/** A store in Redis behind Upstash's REST protocol: a key is a hash. */
export function kvStore(settings: KvSettings): Store {
  const client = (retries: number, timeoutMs = TIMEOUT_MS): ReturnType<typeof createClient> =>
    createClient({
      ...settings,
      automaticDeserialization: false,
      enableAutoPipelining: false,
      cache: 'no-store',
      retry: { retries, backoff: () => 20 },
      // As a function it throws on a timeout. A plain signal would answer null, like a missing key.
      signal: () => AbortSignal.timeout(timeoutMs),
    });
  const reader = client(1);
  const writer = client(0);

  async function read(key: string, names: Names): Promise<Snapshot> {
    return snapshotFrom(
      names,
      await reader.exec(names === 'all' ? ['HGETALL', key] : ['HMGET', key, WRITES_FIELD, ...names]),
    );
  }

  async function readMany(reads: Read[]): Promise<Snapshot[]> {
    const keys = reads.map(({ key }) => key);
    const args = reads.map(({ names }) => (names === 'all' ? '' : [WRITES_FIELD, ...names].join(' ')));
    const replies = z.array(z.unknown()).parse(await reader.eval(READ_MANY, keys, args));
    return reads.map(({ names }, at) => snapshotFrom(names, replies[at]));
  }

  const fail = (error: unknown): Promise<never> => Promise.reject(toStoreError(error));

  async function* scan(): AsyncIterable<Entry[]> {
    const patient = client(3, SCAN_TIMEOUT_MS);
    let cursor = '0';
    do {
      const [next, keys] = scanned.parse(
        await patient.exec(['SCAN', cursor, 'COUNT', KEYS_A_SCAN]).catch(fail),
      );
      cursor = next;
      const replies = keys.length > 0 ? dumped.parse(await patient.eval(DUMP, keys, []).catch(fail)) : [];
      yield replies
        .map(([ttl, pairs], at) => ({
          key: keys[at] ?? '',
          fields: snapshotFrom('all', pairs).fields,
          ttlSeconds: ttl < 0 ? null : ttl,
        }))
        .filter(({ fields }) => Object.keys(fields).length > 0);
    } while (cursor !== '0');
  }

  return {
    scan,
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
    async compareAndSet(key, version, { replace, echoes = [], ...own }): Promise<boolean> {
      const nonce = randomToken().slice(0, NONCE_LENGTH);
      const keys = [key, ...echoes.map((echo) => echo.key)];
      const args = [version, nonce, replace ? '1' : '0', ...[own, ...echoes].flatMap(argumentsFor)];
      for (let attempt = 1; ; attempt++) {
        try {
          return written.parse(await writer.eval(COMPARE_AND_SET, keys, args)) === 1;
        } catch (error) {
          const failure = toStoreError(error);
          if (attempt === WRITE_ATTEMPTS || failure.fault === 'quota') throw failure;
        }
      }
    },
  };
}
