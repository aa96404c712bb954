import { z } from 'zod';
import { randomBytes, toBase64Url } from '../bytes';
import { recordFormat } from './record';
import type { Store } from './store';
import { update } from './update';

const KEY = 'site';
const FIELD = 'secret';

export const secretRecord = recordFormat({ kind: 'site secret', schema: z.string().min(43) });

// Values and not promises: on the edge, one request may not wait for another's.
const known = new WeakMap<Store, string>();

/** The secret behind signed links, or null before anyone has made a move. It never changes. */
export async function readSecret(store: Store): Promise<string | null> {
  const secret = known.get(store) ?? secretRecord.decode((await store.read(KEY, [FIELD])).fields[FIELD]);
  if (secret) known.set(store, secret);
  return secret ?? null;
}

/** Creates the secret if need be, so only a POST may call it. */
export async function ensureSecret(store: Store): Promise<string> {
  const secret =
    known.get(store) ??
    (await update(store, KEY, [FIELD], (fields) => {
      const stored = secretRecord.decode(fields[FIELD]);
      if (stored) return { outcome: stored };
      const outcome = toBase64Url(randomBytes(32));
      return { outcome, write: { fields: { [FIELD]: secretRecord.encode(outcome) }, ttlSeconds: null } };
    }));
  known.set(store, secret);
  return secret;
}
