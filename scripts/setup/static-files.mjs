// The browser's scripts on one machine. Next's server only knows gzip, and compresses on every request.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';

const FOLDER = '.next/static';
const PREFIX = '/_next/static';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/**
 * Writes a Brotli and a gzip copy beside each built script and style sheet.
 * @param {string} root a project that has been built
 */
export function precompress(root) {
  const folder = join(root, FOLDER);
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|css)$/.test(name)) continue;
    const content = readFileSync(join(folder, name));
    writeFileSync(join(folder, `${name}.br`), brotliCompressSync(content));
    writeFileSync(join(folder, `${name}.gz`), gzipSync(content, { level: 9 }));
  }
}

/**
 * A request listener that sends the built files, and leaves every other request to `otherwise`.
 * @param {string} root
 * @param {import('node:http').RequestListener} otherwise
 * @returns {Promise<import('node:http').RequestListener>}
 */
export async function withStaticFiles(root, otherwise) {
  // Imported late, because the launcher loads this file before the packages are installed.
  const { default: sirv } = await import('sirv');
  const send = sirv(join(root, FOLDER), {
    brotli: true,
    gzip: true,
    extensions: [],
    maxAge: YEAR_SECONDS,
    immutable: true,
    setHeaders: (response) => response.setHeader('X-Content-Type-Options', 'nosniff'),
  });
  return (request, response) => {
    const { method, url = '' } = request;
    if ((method !== 'GET' && method !== 'HEAD') || !url.startsWith(`${PREFIX}/`))
      return otherwise(request, response);
    // These files are small, so they are always sent whole. sirv throws on a range that ends before it starts.
    request.headers.range = undefined;
    request.url = url.slice(PREFIX.length);
    send(request, response, () => otherwise(Object.assign(request, { url }), response));
  };
}
