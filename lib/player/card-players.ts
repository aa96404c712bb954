// A card's player is made by someone else, who holds its key too and may replace the key or erase the player.

import { ensureSecret, readSecret } from '../store/secret';
import type { Fields } from '../store/store';
import { unlessCorrupt } from '../store/store';
import { ACCOUNT_FIELD, accountIn, playerKey, renewing, updateById } from './account';
import { erasing, finishErasure } from './erasure';
import type { Site } from './feature';
import { unindexed, withKeys } from './key-index';
import type { Key } from './key-words';
import { keyOf, newKey } from './keys';

/**
 * Gives a card a key, and stores its player with `fields` if it is new. With `replace`, it voids the old key and signs
 * out every device. Otherwise a card that has a key is left alone. An erased card stays erased.
 */
export async function issueCard(
  { store }: Site,
  id: string,
  fields: Fields,
  { replace = false } = {},
): Promise<void> {
  const secret = await ensureSecret(store);
  await updateById(store, id, [], ({ account }) => {
    if (account.fate || (!replace && keyOf(account, secret))) return undefined;
    const { changes, echoes } = withKeys(id, { ...account, devices: [], visits: [] }, [newKey(secret)]);
    return { ...renewing({ ...fields, ...changes }), echoes };
  });
}

/** Each card's key. It is null for one that has not been issued yet. */
export async function cardKeys({ store }: Site, ids: string[]): Promise<(Key | 'erased' | null)[]> {
  if (ids.length === 0) return [];
  const [secret, records] = await Promise.all([
    readSecret(store),
    store.readMany(ids.map((id) => ({ key: playerKey(id), names: [ACCOUNT_FIELD] }))),
  ]);
  return ids.map((id, at) => {
    const account = unlessCorrupt(() => accountIn(records[at]?.fields ?? {}, id));
    return !account || account.fate ? 'erased' : keyOf(account, secret);
  });
}

/** Safe to repeat. It also marks a card that was never issued, so that a slower request cannot issue it afterwards. */
export async function eraseCard(site: Site, id: string): Promise<void> {
  await updateById(site.store, id, 'all', ({ account, fields }) =>
    account.fate
      ? undefined
      : { ...renewing(erasing(site, fields, account)), echoes: unindexed(account.keys) },
  );
  await finishErasure(site, id);
}
