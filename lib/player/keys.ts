// What a player may do about their key: see it, replace it, or say that they do not want one.
import { randomToken } from '../bytes';
import { ensureSecret, readSecret } from '../store/secret';
import { type Account, type StoredKey, withAccount } from './account';
import { hashOfKey, withKeys } from './key-index';
import { deriveKey, type Key } from './key-words';
import { type Identity, type Player, updatePlayer, viewPlayer } from './player';
import { isInCharge, withVisitConfirmed } from './visits';

/** The account holds a key's seed and hash. The words follow from the seed and the site's secret. */
export function newKey(siteSecret: string): Omit<StoredKey, 'renewAt'> {
  const seed = randomToken();
  return { seed, hash: hashOfKey(siteSecret, deriveKey(siteSecret, seed)) };
}

/** The account's newest key. Null if it has none, or if the site's secret has been lost since it was made. */
export function keyOf({ keys }: Account, siteSecret: string | null): Key | null {
  const stored = keys.at(-1);
  if (!stored || !siteSecret) return null;
  const key = deriveKey(siteSecret, stored.seed);
  return hashOfKey(siteSecret, key) === stored.hash ? key : null;
}

/** Reads a player for a page, with their key if this device may see it. */
export async function viewKey(player: Player): Promise<Identity & { key: Key | null }> {
  const [own, secret] = await Promise.all([viewPlayer(player, []), readSecret(player.store)]);
  return { ...own, key: isInCharge(own) ? keyOf(own.account, secret) : null };
}

/** Gives the player a key, unless they have one. */
export async function ensureKey(player: Player): Promise<void> {
  const secret = await ensureSecret(player.store);
  await updatePlayer(player, [], (_, { id, account }) => ({
    outcome: null,
    ...(!keyOf(account, secret) && withKeys(id, account, [newKey(secret)])),
  }));
}

/** Voids every key of the player's and makes a new one. False for a visit that has not been confirmed. */
export async function replaceKey(player: Player): Promise<boolean> {
  const secret = await ensureSecret(player.store);
  return updatePlayer(player, [], (_, own) =>
    isInCharge(own)
      ? { outcome: true, ...withKeys(own.id, withVisitConfirmed(own), [newKey(secret)]) }
      : { outcome: false },
  );
}

/** Whether to offer a key: the player has neither seen one nor declined. */
export const lacksKey = ({ account, wasForgotten }: Identity): boolean =>
  !wasForgotten && account.keys.length === 0 && !account.hasDeclinedKey;

export const declineKey = (player: Player): Promise<null> =>
  updatePlayer(player, [], (_, own) => ({
    outcome: null,
    changes: lacksKey(own) ? withAccount({ ...own.account, hasDeclinedKey: true }) : undefined,
  }));
