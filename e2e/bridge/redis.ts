import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@redis/client';

export type Redis = { send(command: string[]): Promise<unknown>; stop(): Promise<void> };

/** A throwaway `redis-server` on a private socket. */
export async function startRedis(): Promise<Redis> {
  const folder = mkdtempSync(join(tmpdir(), 'varanda-redis-'));
  const path = join(folder, 'redis.sock');
  const server = spawn('redis-server', ['--port', '0', '--unixsocket', path, '--save', '', '--dir', folder], {
    stdio: 'ignore',
  });
  await once(server, 'spawn').catch(() => {
    throw new Error('Redis is needed here. Install it, for example with: apt-get install redis-server');
  });
  const kill = (): boolean => server.kill('SIGKILL');
  process.once('exit', kill);
  const client = createClient({
    socket: { path, tls: false, reconnectStrategy: (tries) => (tries < 200 ? 50 : false) },
  });
  // Connecting fails until the socket exists.
  await client.on('error', () => {}).connect();
  return {
    send: (command) => client.sendCommand(command),
    async stop() {
      client.destroy();
      process.off('exit', kill);
      kill();
      await once(server, 'close');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
