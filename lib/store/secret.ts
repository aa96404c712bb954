import { z } from 'zod';
import { randomToken } from '../bytes';
import { recordFormat } from './record';
import type { Store } from './store';
import { update } from './update';

export const SITE_KEY = 'site';
const FIELD = 'secret';

const secretRecord = recordFormat({ kind: 'site secret', schema: z.string().min(43) });

/** The secret behind signed links, or null before anyone has made a move. No instance keeps it, as the store may be emptied or restored. */
export async function readSecret(store: Store): Promise<string | null> {
  return secretRecord.decode((await store.read(SITE_KEY, [FIELD])).fields[FIELD]) ?? null;
}

/** Creates the secret if need be, so only a POST may call it. */
export const ensureSecret = (store: Store): Promise<string> =>
  update(store, SITE_KEY, [FIELD], (fields) => {
    const stored = secretRecord.decode(fields[FIELD]);
    if (stored) return { outcome: stored };
    const outcome = randomToken() + randomToken();
    return { outcome, write: { fields: { [FIELD]: secretRecord.encode(outcome) }, ttlSeconds: null } };
  });
