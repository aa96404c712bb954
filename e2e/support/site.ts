import { fork } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../scripts/setup/project.mjs';
import { NO_KV } from './no-kv';

const PRELOADED = ['clock.mjs', 'seeded-random.mjs'];
const START_TIMEOUT_MS = 45_000;
const STOP_TIMEOUT_MS = 5_000;

export interface SiteOptions {
  env?: Record<string, string>;
  /** By default a temporary folder, which `stop` removes. A restart needs one of the caller's own. */
  dataDir?: string;
  /** By default any free port. */
  port?: number;
  /** A built copy of the project to serve instead of this one. */
  root?: string;
}

export interface Site {
  url: string;
  port: number;
  pid: number;
  /** All that the server has printed so far. */
  readonly log: string;
  /** Resolves once the process is gone. Calling it again does no harm. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts a server on the existing build, with the test clock, and waits until it answers. */
export async function startSite({
  env,
  dataDir,
  port = 0,
  root = PROJECT_ROOT,
}: SiteOptions = {}): Promise<Site> {
  const folder = dataDir ?? mkdtempSync(join(tmpdir(), 'varanda-data-'));
  const server = fork(new URL('server.mjs', import.meta.url), [String(port), folder, root], {
    execArgv: PRELOADED.flatMap((file) => ['--import', new URL(file, import.meta.url).href]),
    env: { ...process.env, ...NO_KV, ...env },
    silent: true,
  });
  const closed = new Promise<void>((resolve) => server.once('close', () => resolve()));

  let log = '';
  for (const stream of [server.stdout, server.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => {
      log += text;
    });
  }

  const killAfter = (ms: number) => setTimeout(() => server.kill('SIGKILL'), ms);

  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    const deadline = killAfter(STOP_TIMEOUT_MS);
    server.kill(signal);
    await closed;
    clearTimeout(deadline);
    if (!dataDir) rmSync(folder, { recursive: true, force: true });
  }

  const deadline = killAfter(START_TIMEOUT_MS);
  const portTaken = await Promise.race([new Promise((resolve) => server.once('message', resolve)), closed]);
  clearTimeout(deadline);
  if (typeof portTaken !== 'number') {
    await stop();
    throw new Error(`The site did not start:\n${log}`);
  }

  return {
    url: `http://localhost:${portTaken}`,
    port: portTaken,
    pid: server.pid ?? 0,
    get log() {
      return log;
    },
    stop,
  };
}
