import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_NOW, nowHeader } from './now';

/** The Resource Timing standard's fixed figure for a response's headers. */
const HEADER_BYTES = 300;

/** What a deploy renames, each to a name as long, since a page's payload counts its bytes. */
const RENAMED = [
  ['static/chunks/', 'static/chunk2/'],
  ['/estilo/base-', '/estilo/bas2-'],
] as const;

const withNewNames = (text: string) => RENAMED.reduce((all, [old, next]) => all.replaceAll(old, next), text);
const withOldNames = (text: string) => RENAMED.reduce((all, [old, next]) => all.replaceAll(next, old), text);

/** The network between a phone and the site. Unlike Playwright's routes, it also carries the worker's requests. */
export class Connection {
  url = '';
  now = DEFAULT_NOW;
  /** What becomes of each request: a number is a delay in ms, and `restarting` is a proxy's 502. */
  state: number | 'cut' | 'hanging' | 'restarting' = 0;
  /** Once set, scripts and the base sheet have new names and the old ones are gone, as after a new build. */
  isDeployed = false;
  /** What the phone has been sent, counted as a browser's `transferSize` counts it. */
  bytes = 0;
  readonly asked: string[] = [];

  private readonly server = createServer((asked, reply) => {
    this.carry(asked, reply).catch(() => reply.destroy());
  });

  constructor(private readonly site: string) {}

  async open(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async carry(asked: IncomingMessage, reply: ServerResponse): Promise<unknown> {
    const { state, isDeployed } = this;
    const path = asked.url ?? '/';
    this.asked.push(path);
    if (state === 'hanging') return null;
    if (state === 'cut') return reply.destroy();
    if (state !== 'restarting') await sleep(state);
    if (this.state === 'restarting') return reply.writeHead(502).end('Bad Gateway');
    if (isDeployed && withNewNames(path) !== path) return reply.writeHead(404).end();

    const headers = { ...asked.headers, ...nowHeader(this.now) };
    if (isDeployed) Object.assign(headers, { 'accept-encoding': 'identity', 'if-none-match': '"none"' });
    const onward = asked.pipe(request(this.site + withOldNames(path), { method: asked.method, headers }));
    const [answer] = (await once(onward, 'response')) as [IncomingMessage];
    const body = await buffer(answer);
    this.bytes += body.length + HEADER_BYTES;
    if (!isDeployed) return reply.writeHead(answer.statusCode ?? 502, answer.rawHeaders).end(body);
    reply.writeHead(answer.statusCode ?? 502, answer.rawHeaders.map(withNewNames));
    return reply.end(withNewNames(body.toString('latin1')), 'latin1');
  }
}
