import { execFileSync } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { PHASE_DEVELOPMENT_SERVER, PHASE_PRODUCTION_BUILD, PHASE_PRODUCTION_SERVER } from 'next/constants.js';
import { BROTLI_HEADERS, BROTLI_REWRITE, finishScripts } from './scripts/setup/built-scripts.mjs';

// Action ids derive from this key: fixing it lets a page opened before a deploy move after it.
// It is public. Nothing is signed with it, and no action captures a value.
export const PUBLIC_ACTION_KEY = btoa('varanda-public-action-key-000001');
process.env.NEXT_SERVER_ACTIONS_ENCRYPTION_KEY ||= PUBLIC_ACTION_KEY;

/** The edge has no file system, so puzzles and styles become modules. A faulty file stops the build here. */
function bundleContent() {
  if (process.env.VARANDA_CONTENT_BUNDLED) return;
  try {
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/content/bundle.ts'], { stdio: 'inherit' });
  } catch {
    process.exit(1);
  }
  process.env.VARANDA_CONTENT_BUNDLED = '1';
}

/** Actions cannot see the socket, and Next passes on a client's own X-Forwarded-For, so the server writes its own header. */
function stampPeerAddress() {
  const header = 'x-varanda-peer';
  process.env.VARANDA_PEER_HEADER = header;
  subscribe('http.server.request.start', (message) => {
    const { request } = /** @type {{ request: import('node:http').IncomingMessage }} */ (message);
    request.headers[header] = request.socket.remoteAddress;
  });
}

/** @type {(phase: string) => import('next').NextConfig} */
export default function config(phase) {
  if (phase === PHASE_PRODUCTION_BUILD || phase === PHASE_DEVELOPMENT_SERVER) bundleContent();
  if (phase === PHASE_PRODUCTION_SERVER) stampPeerAddress();
  // Next's own server only knows gzip. Vercel and Cloudflare compress for themselves.
  const withBrotli = phase !== PHASE_DEVELOPMENT_SERVER && !process.env.VERCEL && !process.env.VARANDA_EDGE;
  return {
    poweredByHeader: false,
    images: { unoptimized: true },
    // Metadata goes in the head for everyone. Streamed into the body, it needs script to take effect.
    htmlLimitedBots: /./,
    env: { VARANDA_EDGE: process.env.VARANDA_EDGE ?? '' },
    // `npm test` checks types; a build that only serves should not wait for it.
    typescript: { ignoreBuildErrors: true },
    compiler: { runAfterProductionCompile: async ({ distDir }) => finishScripts(distDir, withBrotli) },
    turbopack: { root: import.meta.dirname },
    rewrites: async () => ({ beforeFiles: withBrotli ? [BROTLI_REWRITE] : [] }),
    headers: async () => [
      ...(withBrotli ? [BROTLI_HEADERS] : []),
      ...['/estilo/:file', '/fraunces-700.woff2'].map((source) => ({
        source,
        headers: [{ key: 'Cache-Control', value: 'public, max-age=31536000, immutable' }],
      })),
      { source: '/:path*', headers: [{ key: 'X-Content-Type-Options', value: 'nosniff' }] },
      {
        // These mean nothing on a script, a sheet or a font, and would be 3 kB of a first visit.
        source: '/((?!_next/static/|estilo/|fraunces-700.woff2).*)',
        headers: [
          { key: 'X-Frame-Options', value: 'DENY' },
          // With no-referrer, browsers send "Origin: null" and every action fails.
          { key: 'Referrer-Policy', value: 'same-origin' },
          { key: 'Permissions-Policy', value: 'camera=(), microphone=(), geolocation=(), payment=()' },
          { key: 'Strict-Transport-Security', value: 'max-age=31536000' },
        ],
      },
    ],
  };
}
