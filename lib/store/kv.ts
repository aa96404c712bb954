import { z } from 'zod';
import { randomToken } from '../bytes';
import { type KvSettings, kvClient, type Patience, type Sync, toStoreError } from './kv-client';
import { COMPARE_AND_SET, COUNT, DUMP, NONCE_LENGTH, READ_MANY, WRITES_FIELD } from './kv-scripts';
import type { Echo, Entry, Fields, Names, Read, Snapshot, Store } from './store';

// One limit for reads and writes, so a slow store fails an action at its first call, however many it has.
// A move is a read and at most two tries at a write, which is under four seconds.
const TIMEOUT_MS = 1200;
const WRITE_ATTEMPTS = 2;

/** Few enough for players with years of play to fit one reply. */
const KEYS_A_SCAN = 40;

/** For an export or an import, which no player is waiting for. */
export const PATIENT: Patience = { retries: 0, timeoutMs: 30_000, pausesMs: [250, 1000, 2000, 4000, 8000] };

const scanned = z.tuple([z.coerce.string(), z.array(z.string())]);
const dumped = z.array(z.tuple([z.number(), z.unknown()]));

const values = z.array(z.string().nullable());
const written = z.literal([0, 1]);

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

/** A store in Redis behind Upstash's REST protocol: a key is a hash. It sees its own writes, and those before `sync`. */
export function kvStore(settings: KvSettings, sync: Sync = { token: '' }, patience?: Patience): Store {
  const reader = kvClient(settings, sync, patience ?? { retries: 1, timeoutMs: TIMEOUT_MS });
  const writer = kvClient(settings, sync, patience ?? { retries: 0, timeoutMs: TIMEOUT_MS });

  async function read(key: string, names: Names): Promise<Snapshot> {
    return snapshotFrom(
      names,
      await reader.read(names === 'all' ? ['HGETALL', key] : ['HMGET', key, WRITES_FIELD, ...names]),
    );
  }

  async function readMany(reads: Read[]): Promise<Snapshot[]> {
    const keys = reads.map(({ key }) => key);
    const args = reads.map(({ names }) => (names === 'all' ? '' : [WRITES_FIELD, ...names].join(' ')));
    const replies = z.array(z.unknown()).parse(await reader.run(READ_MANY, keys, args));
    return reads.map(({ names }, at) => snapshotFrom(names, replies[at]));
  }

  const fail = (error: unknown): Promise<never> => Promise.reject(toStoreError(error));

  async function* scan(): AsyncIterable<Entry[]> {
    let cursor = '0';
    do {
      const [next, keys] = scanned.parse(
        await reader.read(['SCAN', cursor, 'COUNT', KEYS_A_SCAN, 'TYPE', 'hash']).catch(fail),
      );
      cursor = next;
      const replies = keys.length > 0 ? dumped.parse(await reader.run(DUMP, keys, []).catch(fail)) : [];
      yield replies
        .map(([ttl, pairs], at) => ({
          key: keys[at] ?? '',
          fields: snapshotFrom('all', pairs).fields,
          ttlSeconds: ttl < 0 ? null : ttl,
        }))
        .filter(({ fields }) => Object.keys(fields).length > 0);
    } while (cursor !== '0');
  }

  const store: Store = {
    scan,
    read: (key, names) => read(key, names).catch(fail),
    readMany: (reads) => readMany(reads).catch(fail),
    async count(key, ttlSeconds): Promise<number> {
      try {
        // A retry may count twice, which a rate limit can bear.
        return z.number().parse(await reader.run(COUNT, [key], [String(ttlSeconds)]));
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
          return written.parse(await writer.write(COMPARE_AND_SET, keys, args)) === 1;
        } catch (error) {
          const failure = toStoreError(error);
          if (attempt === WRITE_ATTEMPTS || failure.fault === 'quota') throw failure;
        }
      }
    },
  };
  // Upstash runs every script on its primary.
  const readByScript: Store['read'] = async (key, names) =>
    (await store.readMany([{ key, names }]))[0] ?? fail(null);
  return { ...store, primary: { ...store, read: readByScript } };
}
