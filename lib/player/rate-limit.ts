import { deriveToken } from '../bytes';
import { ensureSecret } from '../store/secret';
import { type Store, StoreError } from '../store/store';

/** A kind of thing that players create, and how many of them one address may create in an hour. */
export type Creation = { kind: string; perHour: number };

/** Twice what a school of a thousand pupils needs. */
export const NEW_PLAYER: Creation = { kind: 'player', perHour: 2000 };

const HOUR_SECONDS = 3600;

/** Counts one creation, and throws once there have been too many. The address is stored only as a keyed hash. */
export async function countCreation(
  store: Store,
  { kind, perHour }: Creation,
  address: string,
): Promise<void> {
  const key = `limit:${kind}:${deriveToken(await ensureSecret(store), address)}`;
  if ((await store.count(key, HOUR_SECONDS)) > perHour) {
    throw new StoreError('limited', `an address passed ${perHour} new ${kind}s an hour`);
  }
}
