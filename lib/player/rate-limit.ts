import { z } from 'zod';
import { deriveToken } from '../bytes';
import { recordFormat } from '../store/record';
import { ensureSecret } from '../store/secret';
import { type Fields, type Read, type Store, StoreError } from '../store/store';
import { update } from '../store/update';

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

/**
 * Wrong keys are counted for a guesser, which is an address together with the key's first word. Someone who guesses
 * at a school therefore pauses one key in 2,048 there, and not the school.
 */
export const WRONG_KEYS = { limit: 10, minutes: 15 };

const PAUSE_FIELD = 'until';
const pauseRecord = recordFormat({ kind: 'pause', schema: z.number() });

export const pauseRead = (guesser: string): Read => ({ key: `limit:pause:${guesser}`, names: [PAUSE_FIELD] });

export const isPaused = (fields: Fields): boolean =>
  (pauseRecord.decode(fields[PAUSE_FIELD]) ?? 0) > Date.now();

export async function countWrongKey(store: Store, guesser: string): Promise<void> {
  const ttlSeconds = WRONG_KEYS.minutes * 60;
  if ((await store.count(`limit:key:${guesser}`, ttlSeconds)) < WRONG_KEYS.limit) return;
  const fields = { [PAUSE_FIELD]: pauseRecord.encode(Date.now() + ttlSeconds * 1000) };
  await update(store, pauseRead(guesser).key, [PAUSE_FIELD], () => ({
    outcome: null,
    write: { fields, ttlSeconds },
  }));
}
