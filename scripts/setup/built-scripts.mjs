// What becomes of the browser's scripts once Next has built them.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';

/** Chrome then compiles a script on another core while it downloads, and not function by function under the player's taps. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** @type {(distDir: string, withBrotli: boolean) => void} */
export function finishScripts(distDir, withBrotli) {
  const chunks = join(distDir, 'static', 'chunks');
  for (const name of readdirSync(chunks).filter((file) => file.endsWith('.js'))) {
    const path = join(chunks, name);
    const script = COMPILE_HINT + readFileSync(path, 'utf8');
    writeFileSync(path, script);
    if (withBrotli) writeFileSync(`${path}.br`, brotliCompressSync(script));
  }
}

const TAKES_BROTLI = {
  source: '/_next/static/chunks/:name([^/]+\\.js)',
  has: [{ type: /** @type {const} */ ('header'), key: 'accept-encoding', value: '(?:.*, ?)?br(?:,.*)?' }],
};

export const BROTLI_REWRITE = { ...TAKES_BROTLI, destination: '/_next/static/chunks/:name.br' };

export const BROTLI_HEADERS = {
  ...TAKES_BROTLI,
  headers: [
    { key: 'Content-Encoding', value: 'br' },
    { key: 'Content-Type', value: 'text/javascript; charset=utf-8' },
    { key: 'Vary', value: 'Accept-Encoding' },
  ],
};
