// The site on one machine: Next's custom server (node_modules/next/dist/docs/01-app/02-guides/custom-server.md).
import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PROJECT_ROOT } from './project.mjs';
import { withStaticFiles } from './static-files.mjs';

/** Actions cannot see the socket, and Next passes on a client's own X-Forwarded-For, so the server writes this header. */
const PEER_HEADER = 'x-varanda-peer';

/** How long the requests under way may take to finish once the server is told to stop. */
const DRAIN_MS = 3000;

/**
 * On a machine with memory to spare, V8 lets the heap grow to four times what is live before it collects.
 * This collects sooner. Unlike a fixed cap, it cannot crash a site that really needs more.
 */
const HEAP_GROWTH_FLAG = '--heap-growing-percent=30';

/**
 * On SIGINT or SIGTERM, takes no more connections, lets the requests under way finish, and calls `process.exit`,
 * which runs the `exit` handlers. It counts requests, because a browser may hold a connection that it never uses.
 * @param {import('node:http').Server} server
 */
function stopOnSignals(server) {
  let underWay = 0;
  const exitIfDrained = () => {
    if (server.listening) return;
    // A connection that is kept alive would otherwise bring more requests.
    server.closeIdleConnections();
    if (underWay === 0) process.exit(0);
  };
  server.on('request', (_request, response) => {
    underWay++;
    response.once('close', () => {
      underWay--;
      exitIfDrained();
    });
  });
  const stop = () => {
    server.close();
    setTimeout(() => process.exit(0), DRAIN_MS);
    exitIfDrained();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

/** @param {import('node:http').IncomingMessage} request */
function stampHeaders({ headers, socket }) {
  headers[PEER_HEADER] = socket.remoteAddress;
  // After an action redirects, Next fetches the new page from this port, and would try TLS if this header said https.
  headers['x-varanda-proto'] ??= headers['x-forwarded-proto'] ?? 'http';
  headers['x-forwarded-proto'] = 'http';
}

/** @param {number} port */
async function siteListener(port) {
  // Imported late: Next reads the environment as it loads, and may have only just been installed.
  const { default: next } = await import('next');
  const app = next({ dir: PROJECT_ROOT, port });
  await app.prepare();
  const handle = app.getRequestHandler();
  return withStaticFiles(PROJECT_ROOT, (request, response) => handle(request, response));
}

/**
 * Serves the existing build on all interfaces, in this process, so that any signal reaches the server itself.
 * @param {{ port: number, dataDir: string }} settings port 0 takes any free port
 * @returns {Promise<number>} the port, once requests are answered
 */
export async function serve({ port, dataDir }) {
  setFlagsFromString(HEAP_GROWTH_FLAG);
  Object.assign(process.env, {
    DATA_DIR: resolve(dataDir),
    NEXT_TELEMETRY_DISABLED: '1',
    NODE_ENV: 'production',
    VARANDA_PEER_HEADER: PEER_HEADER,
  });
  process.chdir(PROJECT_ROOT);

  // The server listens first, because Next must be told its port. An early request waits for Next.
  const server = createServer().listen(port);
  await once(server, 'listening');
  const portTaken = /** @type {import('node:net').AddressInfo} */ (server.address()).port;
  const listener = siteListener(portTaken);
  stopOnSignals(server);
  server.on('request', async (request, response) => {
    stampHeaders(request);
    (await listener)(request, response);
  });
  await listener;
  return portTaken;
}
