import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { PHASE_DEVELOPMENT_SERVER, PHASE_PRODUCTION_BUILD } from 'next/constants.js';

// Names this build, so that the guard can recognise a form from another one. It is kept in the environment because
// Next loads this file again in the processes that it starts.
process.env.VARANDA_BUILD ||= randomBytes(6).toString('hex');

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

/** @type {(phase: string) => import('next').NextConfig} */
export default function config(phase) {
  if (phase === PHASE_PRODUCTION_BUILD || phase === PHASE_DEVELOPMENT_SERVER) bundleContent();
  return {
    poweredByHeader: false,
    images: { unoptimized: true },
    // Metadata goes in the head for everyone. Streamed into the body, it needs script to take effect.
    htmlLimitedBots: /./,
    env: { VARANDA_BUILD: process.env.VARANDA_BUILD, VARANDA_EDGE: process.env.VARANDA_EDGE ?? '' },
    // `npm test` checks types; a build that only serves should not wait for it.
    typescript: { ignoreBuildErrors: true },
    turbopack: { root: import.meta.dirname },
    headers: async () => [
      ...['/estilo/:file', '/fraunces-700.woff2'].map((source) => ({
        source,
        headers: [{ key: 'Cache-Control', value: 'public, max-age=31536000, immutable' }],
      })),
      { source: '/:path*', headers: [{ key: 'X-Content-Type-Options', value: 'nosniff' }] },
      {
        // Scripts, style sheets and the font do not need these headers, which would add 3 kB to a first visit.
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
