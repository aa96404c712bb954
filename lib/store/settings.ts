import { z } from 'zod';
import type { KvSettings } from './kv-client';

export type StoreSettings =
  | ({ kind: 'kv' } & KvSettings)
  | { kind: 'embedded'; dataDir: string }
  | { kind: 'incomplete'; missing: string[] };

type Environment = Record<string, string | undefined>;

/** Hosts whose disk vanishes announce themselves with one of these. */
const SERVERLESS_MARKS = ['VERCEL', 'NETLIFY', 'AWS_LAMBDA_FUNCTION_NAME', 'K_SERVICE', 'CF_PAGES'];

const restUrl = z.url({ protocol: /^https?$/ });

/** Which store the environment asks for. An empty value counts as unset. */
export function storeSettings(env: Environment, isEdgeBuild: boolean): StoreSettings {
  const url = env.KV_REST_API_URL?.trim();
  const token = env.KV_REST_API_TOKEN?.trim();
  const hasDisk = !isEdgeBuild && !SERVERLESS_MARKS.some((name) => env[name]);
  if (!url && !token && hasDisk) return { kind: 'embedded', dataDir: env.DATA_DIR || '.data' };
  const hasUrl = restUrl.safeParse(url).success;
  if (url && hasUrl && token) return { kind: 'kv', url, token };
  return {
    kind: 'incomplete',
    missing: [hasUrl ? [] : 'KV_REST_API_URL', token ? [] : 'KV_REST_API_TOKEN'].flat(),
  };
}
