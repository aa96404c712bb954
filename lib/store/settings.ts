import { z } from 'zod';
import { type Environment, hostThatLosesDisk, kvVariables } from './environment.mjs';
import type { KvSettings } from './kv-client';

export type StoreSettings =
  | ({ kind: 'kv' } & KvSettings)
  | { kind: 'embedded'; dataDir: string }
  | { kind: 'incomplete'; missing: string[] };

const restUrl = z.url({ protocol: /^https?$/ });

/** Which store the environment asks for. An empty value counts as unset. */
export function storeSettings(env: Environment, isEdgeBuild: boolean): StoreSettings {
  const { names, url, token, isAsked } = kvVariables(env);
  if (!isAsked && !isEdgeBuild) {
    const host = hostThatLosesDisk(env);
    if (!host) return { kind: 'embedded', dataDir: env.DATA_DIR || '.data' };
    if (host.hasVolumes) return { kind: 'incomplete', missing: ['DATA_DIR'] };
  }
  const hasUrl = restUrl.safeParse(url).success;
  if (url && hasUrl && token) return { kind: 'kv', url, token };
  return { kind: 'incomplete', missing: [hasUrl ? [] : names.url, token ? [] : names.token].flat() };
}
