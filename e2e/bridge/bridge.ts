// Upstash's REST protocol in front of a local Redis, for tests and local trials only. It serves the one
// form that the site uses: a command as a JSON array in the body.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { randomToken } from '@/lib/bytes';
import { type Redis, startRedis } from './redis';
import { Replica } from './replica';

/** `down`, `quota` and a `status` never reach Redis; the others lose, cut or delay the reply to a command that ran. */
export type Fault = 'down' | 'quota' | 'drop' | 'cut' | 'silence' | { delayMs: number } | { status: number };

export type Bridge = {
  env: { KV_REST_API_URL: string; KV_REST_API_TOKEN: string };
  redis: Redis;
  replica: Replica;
  /** Without Upstash's additions: no sync tokens, and Redis itself judges a script's flags. */
  isPlain: boolean;
  /** Scripts that Upstash would have run with its whole database locked. */
  globalLocks: number;
  roundTrips: number;
  fault: (command: string[]) => Fault | null;
  stop(): Promise<void>;
};

const commandSchema = z.array(z.union([z.string(), z.number()]).transform(String)).nonempty();

function inBase64(reply: unknown): unknown {
  if (Array.isArray(reply)) return reply.map(inBase64);
  return typeof reply === 'string' ? Buffer.from(reply).toString('base64') : reply;
}

const KEY_LOCKING = /^#!lua flags=allow-key-locking\n/;

/** What the KV suite and the soak run with. */
export const REPLICA_LAG_MS = 300;

export async function startBridge(lagMs = 0): Promise<Bridge> {
  const redis = await startRedis();
  const replica = new Replica(redis);
  replica.lagMs = lagMs;
  const token = randomToken();

  async function run(command: string[], sync: string): Promise<{ result: unknown; token?: string }> {
    if (bridge.isPlain) return { result: await redis.send(command) };
    if (/^eval$/i.test(command[0] ?? '') && !KEY_LOCKING.test(command[1] ?? '')) bridge.globalLocks++;
    return replica.send(
      command.map((part, at) => (at === 1 ? part.replace(KEY_LOCKING, '') : part)),
      sync,
    );
  }

  async function answer(
    request: IncomingMessage,
  ): Promise<{ status: number; body: object; sync?: string; fault?: Fault | null }> {
    if (!['HEAD', 'GET', 'POST', 'PUT'].includes(request.method ?? '')) {
      return { status: 405, body: { error: 'Method not allowed' } };
    }
    if (request.headers.authorization !== `Bearer ${token}`) {
      return { status: 401, body: { error: 'WRONGPASS invalid password' } };
    }
    try {
      const command = commandSchema.parse(JSON.parse(await text(request)));
      bridge.roundTrips++;
      const fault = bridge.fault(command);
      if (fault === 'down') return { status: 503, body: {}, fault: 'drop' };
      if (fault && typeof fault === 'object' && 'status' in fault)
        return { status: fault.status, body: { error: 'ERR try again later' } };
      if (fault === 'quota') throw new Error('ERR max requests limit exceeded. Limit: 500000, Usage: 500000');
      const { result, token: sync } = await run(command, String(request.headers['upstash-sync-token'] ?? ''));
      const encode = request.headers['upstash-encoding'] === 'base64' && result !== 'OK';
      return { status: 200, body: { result: encode ? inBase64(result) : result }, sync, fault };
    } catch (error) {
      return { status: 400, body: { error: error instanceof Error ? error.message : 'ERR' } };
    }
  }

  const server = createServer(async (request, response) => {
    const { status, body, sync, fault } = await answer(request);
    if (fault === 'silence') return;
    if (fault === 'drop') return void response.destroy();
    if (fault && typeof fault === 'object' && 'delayMs' in fault) await sleep(fault.delayMs);
    const json = JSON.stringify(body);
    response.writeHead(status, {
      'content-type': 'application/json',
      'content-length': Buffer.byteLength(json),
      ...(sync ? { 'upstash-sync-token': sync } : {}),
    });
    if (fault === 'cut') response.write(json.slice(0, json.length / 2), () => response.destroy());
    else response.end(json);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const bridge: Bridge = {
    env: {
      KV_REST_API_URL: `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}`,
      KV_REST_API_TOKEN: token,
    },
    redis,
    replica,
    isPlain: false,
    globalLocks: 0,
    roundTrips: 0,
    fault: () => null,
    async stop() {
      server.close();
      server.closeAllConnections();
      await redis.stop();
    },
  };
  return bridge;
}

/** Commands as Upstash bills them, since Redis started: each one, and each one inside a script. */
export async function billedCommands({ redis }: Bridge): Promise<number> {
  const stats = String(await redis.send(['INFO', 'commandstats']));
  const calls = [...stats.matchAll(/^cmdstat_(?!info|client|hscan)[^:]+:calls=(\d+)/gm)];
  return calls.reduce((sum, match) => sum + Number(match[1]), 0);
}
