import { deriveToken } from '../bytes';
import { ensureSecret } from '../store/secret';
import { type Store, StoreError } from '../store/store';

/** Creations an hour from one address. A school of a thousand pupils fits twice over. */
export const HOURLY_LIMITS = {
  player: 2000,
  table: 500,
  puzzle: 500,
  turma: 200,
  report: 100,
};

export type Creation = keyof typeof HOURLY_LIMITS;

const HOUR_SECONDS = 3600;

/** Counts one creation, and throws once there have been too many. The address is stored only as a keyed hash. */
export async function countCreation(store: Store, kind: Creation, address: string): Promise<void> {
  const key = `limit:${kind}:${deriveToken(await ensureSecret(store), address)}`;
  if ((await store.count(key, HOUR_SECONDS)) > HOURLY_LIMITS[kind]) {
    throw new StoreError('limited', `an address passed ${HOURLY_LIMITS[kind]} new ${kind}s an hour`);
  }
}
