import { expect, test } from 'vitest';
import { storeSettings } from './settings';

const URL_ONLY = { KV_REST_API_URL: 'https://kv.example' };
const TOKEN_ONLY = { KV_REST_API_TOKEN: 'token' };
const UPSTASH = { UPSTASH_REDIS_REST_URL: 'https://upstash.example', UPSTASH_REDIS_REST_TOKEN: 'other' };
const BOTH_MISSING = { missing: ['KV_REST_API_URL', 'KV_REST_API_TOKEN'] };

test.each([
  [{}, false, { kind: 'embedded', dataDir: '.data' }],
  [{ DATA_DIR: '/data', KV_REST_API_URL: '' }, false, { kind: 'embedded', dataDir: '/data' }],
  [{ ...URL_ONLY, ...TOKEN_ONLY }, true, { kind: 'kv', url: 'https://kv.example', token: 'token' }],
  [URL_ONLY, false, { missing: ['KV_REST_API_TOKEN'] }],
  [TOKEN_ONLY, false, { missing: ['KV_REST_API_URL'] }],
  [{ ...TOKEN_ONLY, KV_REST_API_URL: 'redis://kv.example' }, false, { missing: ['KV_REST_API_URL'] }],
  [{ VERCEL: '1', DATA_DIR: '/tmp' }, false, BOTH_MISSING],
  [{}, true, BOTH_MISSING],
  [{ DYNO: 'web.1', DATA_DIR: '/data' }, false, BOTH_MISSING],
  [{ RENDER: 'true' }, false, { missing: ['DATA_DIR'] }],
  [{ RAILWAY_ENVIRONMENT_NAME: 'production' }, false, { missing: ['DATA_DIR'] }],
  [{ FLY_APP_NAME: 'jogos' }, false, { missing: ['DATA_DIR'] }],
  [{ FLY_APP_NAME: 'jogos', DATA_DIR: '/data' }, false, { kind: 'embedded', dataDir: '/data' }],
  [{ ...UPSTASH, DYNO: 'web.1' }, false, { kind: 'kv', url: 'https://upstash.example', token: 'other' }],
  [{ ...UPSTASH, ...URL_ONLY, ...TOKEN_ONLY }, false, { url: 'https://kv.example', token: 'token' }],
  [{ ...UPSTASH, ...URL_ONLY }, false, { missing: ['KV_REST_API_TOKEN'] }],
  [{ ...UPSTASH, UPSTASH_REDIS_REST_TOKEN: ' ' }, false, { missing: ['UPSTASH_REDIS_REST_TOKEN'] }],
])('%j, edge build %s', (env, isEdgeBuild, expected) => {
  expect(storeSettings(env, isEdgeBuild)).toMatchObject(expected);
});
