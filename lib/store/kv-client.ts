import { createClient } from '@vercel/kv';
import { StoreError } from './store';

export type KvSettings = { url: string; token: string };

/** How far a replica must have caught up to answer one device. Upstash gives a new token with each write. */
export type Sync = { token: string };

export type Patience = {
  /** Immediate retries of a request that got no reply. */
  retries: number;
  timeoutMs: number;
  /** After any failure, a 429 or a 5xx included, it waits each of these in turn and tries again. */
  pausesMs?: number[];
};

type Command = [string, ...(string | number)[]];

export type KvClient = {
  read(command: Command): Promise<unknown>;
  run(script: string, keys: string[], args: string[]): Promise<unknown>;
  /** Runs a script that later reads must see. */
  write(script: string, keys: string[], args: string[]): Promise<unknown>;
};

const KEY_LOCKING = '#!lua flags=allow-key-locking';
/** How Redis 7, and Redis 6, refuse that line. */
const REFUSES_KEY_LOCKING = /^ERR (Unexpected flag|Error compiling script)/;
const REFUSES_TOKEN = /WRONGPASS|NOPERM|Unauthorized/i;
const plainRedisUrls = new Set<string>();

export function kvClient(
  settings: KvSettings,
  sync: Sync,
  { retries, timeoutMs, pausesMs = [] }: Patience,
): KvClient {
  // A client for each call: a shared one keeps the token of whichever reply came last, even an older read's.
  async function send(command: Command, isWrite: boolean): Promise<unknown> {
    const client = createClient({
      url: settings.url,
      token: settings.token,
      automaticDeserialization: false,
      enableAutoPipelining: false,
      cache: 'no-store',
      retry: { retries, backoff: () => 20 },
      // As a function it throws on a timeout. A plain signal would answer null, like a missing key.
      signal: () => AbortSignal.timeout(timeoutMs),
    });
    client.readYourWritesSyncToken = sync.token;
    const reply = await client.exec(command);
    if (isWrite) sync.token = client.readYourWritesSyncToken ?? '';
    return reply;
  }

  async function evaluate(
    script: string,
    keys: string[],
    args: string[],
    isWrite: boolean,
  ): Promise<unknown> {
    const as = (text: string): Promise<unknown> =>
      send(['eval', text, keys.length, ...keys, ...args], isWrite);
    if (plainRedisUrls.has(settings.url)) return as(script);
    return as(KEY_LOCKING + script).catch((error: unknown) => {
      if (!(error instanceof Error && REFUSES_KEY_LOCKING.test(error.message))) throw error;
      plainRedisUrls.add(settings.url);
      return as(script);
    });
  }

  async function persist(call: () => Promise<unknown>): Promise<unknown> {
    for (const pause of pausesMs) {
      try {
        return await call();
      } catch (error) {
        if (REFUSES_TOKEN.test(toStoreError(error).message)) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    return call();
  }

  return {
    read: (command) => persist(() => send(command, false)),
    run: (script, keys, args) => persist(() => evaluate(script, keys, args, false)),
    write: (script, keys, args) => persist(() => evaluate(script, keys, args, true)),
  };
}

/** The client's errors quote the whole command, so only the reply's own first words are kept. */
export function toStoreError(error: unknown): StoreError {
  if (!(error instanceof Error)) return new StoreError('unavailable', 'KV: unknown failure');
  if (error.name !== 'UpstashError')
    return new StoreError('unavailable', `KV: no usable reply (${error.name})`);
  const reason = /^[A-Za-z ]*/.exec(error.message)?.[0] ?? '';
  return new StoreError(/limit|quota|exceeded|^OOM/i.test(reason) ? 'quota' : 'unavailable', `KV: ${reason}`);
}
