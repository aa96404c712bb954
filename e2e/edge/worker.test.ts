// The local workerd has no cache, so these tests check which entrypoint a request passes through.
import { beforeEach, expect, test, vi } from 'vitest';
import worker, { Previews } from '../../edge/worker.mjs';
import config from '../../edge/wrangler.json';

const site = vi.hoisted(() => vi.fn());
// The adapter writes this module at build time, so it is named here exactly as the worker imports it.
vi.mock('./.open-next/worker.js', () => ({ default: { fetch: site } }));
vi.mock('cloudflare:workers', () => ({ WorkerEntrypoint: class {} }));

const A_WEEK = 'public, max-age=604800';

beforeEach(() => {
  site.mockImplementation(async () => new Response('ok', { headers: { 'Cache-Control': A_WEEK } }));
});

async function send(method, path) {
  const previews = new Previews();
  const cached = vi.spyOn(previews, 'fetch');
  const request = new Request(`https://varanda.example${path}`, { method });
  const response = await worker.fetch(request, {}, { exports: { Previews: previews } });
  return { response, passedCache: cached.mock.calls.length > 0 };
}

test('the cache is on for the previews entrypoint, and off for the one that takes every request', () => {
  expect(config.main).toBe('worker.mjs');
  expect(config.exports).toEqual({
    default: { type: 'worker', cache: { enabled: false } },
    Previews: { type: 'worker', cache: { enabled: true } },
  });
});

test.each([
  ['GET', '/previa/soletra', true],
  ['HEAD', '/previa/soletra?v=2', true],
  ['POST', '/previa/soletra', false],
  ['GET', '/previa/soletra/mais', false],
  ['GET', '/previa/../soletra', false],
  ['GET', '/soletra?de=/previa/soletra', false],
  ['GET', '/api/health', false],
  ['GET', '/', false],
])('%s %s passes through the cache: %s', async (method, path, expected) => {
  const { response, passedCache } = await send(method, path);
  expect(passedCache).toBe(expected);
  expect(await response.text()).toBe('ok');
  expect(response.headers.get('Cache-Control')).toBe(A_WEEK);
});

test('a redirect from a preview is passed on, and is not cached', async () => {
  site.mockResolvedValue(Response.redirect('https://other.example/previa/soletra', 308));
  const { response } = await send('GET', '/previa/soletra');
  expect(response.status).toBe(308);
  expect(response.headers.get('Location')).toBe('https://other.example/previa/soletra');
  expect(response.headers.get('Cache-Control')).toBe('no-store');
});
