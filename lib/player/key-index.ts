// The index that leads from a key's hash to its player. It is written only as an echo of the write to the player's
// account, so the two always change together. The account has the last word on whether a key is valid.
import { z } from 'zod';
import { deriveToken } from '../bytes';
import { recordFormat } from '../store/record';
import { DAY_SECONDS, type Echo, type Fields, type Read, type Write, withChanges } from '../store/store';
import { type Account, accountIn, PLAYER_TTL_SECONDS, type StoredKey, withAccount } from './account';
import { type Key, keyText } from './key-words';

const FIELD = 'player';
const record = recordFormat({ kind: 'key index', schema: z.string() });

/** An entry outlives its player by this long, so a player's writes need renew it only this often. */
const SPARE_SECONDS = 60 * DAY_SECONDS;

export const hashOfKey = (siteSecret: string, key: Key): string =>
  deriveToken(`key:${siteSecret}`, keyText(key));

const indexKey = (hash: string): string => `key:${hash}`;

export const indexRead = (hash: string): Read => ({ key: indexKey(hash), names: [FIELD] });

export const indexedPlayer = (fields: Fields): string | undefined => record.decode(fields[FIELD]);

export const unindexed = (keys: StoredKey[]): Echo[] =>
  keys.map(({ hash }) => ({ key: indexKey(hash), fields: { [FIELD]: null }, ttlSeconds: null }));

/** Past this many keys, which only merging can bring, the oldest stops working. */
const MAX_KEYS = 20;

/** The write that makes `keys` the account's only keys, all leading to the player `id`. */
export function withKeys(
  id: string,
  account: Account,
  keys: Omit<StoredKey, 'renewAt'>[],
): { changes: Fields; echoes: Echo[] } {
  const kept = keys.slice(-MAX_KEYS).map((key) => ({ ...key, renewAt: Date.now() + SPARE_SECONDS * 1000 }));
  const dropped = account.keys.filter(({ hash }) => !kept.some((key) => key.hash === hash));
  const ttlSeconds = PLAYER_TTL_SECONDS + SPARE_SECONDS;
  // An echo that only overwrites a field need not renew its key's life, so an empty one follows it.
  const indexed = kept.flatMap(({ hash }): Echo[] => [
    { key: indexKey(hash), fields: { [FIELD]: record.encode(id) }, ttlSeconds },
    { key: indexKey(hash), fields: {}, ttlSeconds },
  ]);
  return { changes: withAccount({ ...account, keys: kept }), echoes: [...unindexed(dropped), ...indexed] };
}

const isDue = ({ keys }: Account): boolean => keys.some(({ renewAt }) => renewAt <= Date.now());

/** Adds the renewal of the player's index entries to a write, if it is due. */
export function keepingKeys(id: string, before: Account, write: Write): Write {
  if (!isDue(before)) return write;
  const account = accountIn(withChanges(withAccount(before), write.fields), id);
  const { changes, echoes } = withKeys(id, account, account.keys);
  return { ...write, fields: { ...write.fields, ...changes }, echoes: [...(write.echoes ?? []), ...echoes] };
}
