// Upstash's REST protocol in front of a local Redis, for tests and local trials only. It serves the one
// form that the site uses: a command as a JSON array in the body.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { randomToken } from '@/lib/bytes';
import { type Redis, startRedis } from './redis';

/** `down` and `quota` never reach Redis; the others lose, cut or delay the reply to a command that ran. */
export type Fault = 'down' | 'quota' | 'drop' | 'cut' | 'silence' | { delayMs: number };

export type Bridge = {
  env: { KV_REST_API_URL: string; KV_REST_API_TOKEN: string };
  redis: Redis;
  roundTrips: number;
  fault: (command: string[]) => Fault | null;
  stop(): Promise<void>;
};

const commandSchema = z.array(z.union([z.string(), z.number()]).transform(String)).nonempty();

function inBase64(reply: unknown): unknown {
  if (Array.isArray(reply)) return reply.map(inBase64);
  return typeof reply === 'string' ? Buffer.from(reply).toString('base64') : reply;
}

export async function startBridge(port = 0): Promise<Bridge> {
  const redis = await startRedis();
  const token = randomToken();

  async function answer(
    request: IncomingMessage,
  ): Promise<{ status: number; body: object; fault?: Fault | null }> {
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
      if (fault === 'quota') throw new Error('ERR max requests limit exceeded. Limit: 500000, Usage: 500000');
      const result = await redis.send(command);
      const encode = request.headers['upstash-encoding'] === 'base64' && result !== 'OK';
      return { status: 200, body: { result: encode ? inBase64(result) : result }, fault };
    } catch (error) {
      return { status: 400, body: { error: error instanceof Error ? error.message : 'ERR' } };
    }
  }

  const server = createServer(async (request, response) => {
    const { status, body, fault } = await answer(request);
    if (fault === 'silence') return;
    if (fault === 'drop') return void response.destroy();
    if (fault && typeof fault === 'object') await sleep(fault.delayMs);
    const json = JSON.stringify(body);
    response.writeHead(status, {
      'content-type': 'application/json',
      'content-length': Buffer.byteLength(json),
    });
    if (fault === 'cut') response.write(json.slice(0, json.length / 2), () => response.destroy());
    else response.end(json);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const bridge: Bridge = {
    env: {
      KV_REST_API_URL: `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}`,
      KV_REST_API_TOKEN: token,
    },
    redis,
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
  const calls = [...stats.matchAll(/^cmdstat_(?!info|client)[^:]+:calls=(\d+)/gm)];
  return calls.reduce((sum, match) => sum + Number(match[1]), 0);
}
