// Turns a key into a credential for one more device, or for a visit.
import { deriveToken } from '../bytes';
import { readSecret } from '../store/secret';
import { onPrimary } from '../store/store';
import { type Account, renewing, updateById, withAccount } from './account';
import { cookieFor, credentialOf, isCard } from './cookie';
import type { Site } from './feature';
import { hashOfKey, indexedPlayer, indexRead, keepingKeys } from './key-index';
import { type Key, keyText } from './key-words';
import { type Player, unfinishedWork, updatePlayer } from './player';
import { countWrongKey, isPaused, pauseRead } from './rate-limit';
import { liveVisits, VISIT_HOURS, withVisitConfirmed } from './visits';

export type KeyRefusal = 'wrong' | 'paused';

/** `address` is absent where wrong keys are not limited. */
export type Attempt = { key: Key; address?: string };

/** Looks a key up, and runs `use` on the player whom the index names. If that gives null, the key counts as wrong. */
async function tryKey<Outcome>(
  { store }: Site,
  { key, address }: Attempt,
  use: (id: string, hash: string) => Promise<Outcome | null>,
): Promise<Outcome | KeyRefusal> {
  const secret = await readSecret(onPrimary(store));
  if (!secret) return 'wrong';
  const [hash, guesser] = [hashOfKey(secret, key), deriveToken(secret, `${address} ${key[0]}`)];
  const [index, pause] = await store.readMany([indexRead(hash), pauseRead(guesser)]);
  if (pause && isPaused(pause.fields)) return 'paused';
  const id = index && indexedPlayer(index.fields);
  const outcome = id ? await use(id, hash) : null;
  if (outcome === null && address) await countWrongKey(store, guesser);
  return outcome ?? 'wrong';
}

const holds = ({ keys }: Account, hash: string): boolean => keys.some((key) => key.hash === hash);

/** Changes the account that holds a key, and returns its player's id. It follows a merge that is under way. */
async function updateHolder(
  site: Site,
  id: string,
  hash: string,
  change: (account: Account) => Account,
): Promise<string | null> {
  const { account } = await updateById(site.store, id, [], ({ account }) =>
    holds(account, hash) && !unfinishedWork(site, id, account)
      ? keepingKeys(id, account, renewing(withAccount(change(account))))
      : undefined,
  );
  if (account.fate?.type === 'moved') return updateHolder(site, account.fate.to, hash, change);
  const work = unfinishedWork(site, id, account);
  if (!work) return holds(account, hash) ? id : null;
  await work();
  return updateHolder(site, id, hash, change);
}

export type Entrance = Attempt & {
  /** The form's token. The device's secret follows from it and the key, so a double tap adds one credential. */
  token: string;
  isVisit: boolean;
  /** A card's key ignores `isVisit`, and makes a visit unless this is set. */
  isOwnDevice?: boolean;
};

/** `endsAt` is null unless it is a visit. */
export type Admission = { cookie: string; endsAt: number | null };

export function enterWithKey(site: Site, entrance: Entrance): Promise<Admission | KeyRefusal> {
  return tryKey(site, entrance, async (indexed, hash) => {
    const isVisit = isCard(indexed) ? !entrance.isOwnDevice : entrance.isVisit;
    const secret = deriveToken(isVisit ? 'visit' : 'device', `${entrance.token} ${keyText(entrance.key)}`);
    const credential = credentialOf(secret);
    const endsAt = isVisit ? Date.now() + VISIT_HOURS * 3_600_000 : null;
    const id = await updateHolder(site, indexed, hash, (account) => {
      const visits = liveVisits(account).filter((visit) => visit.credential !== credential);
      return endsAt
        ? { ...account, visits: [...visits, { credential, endsAt, confirmedUntil: 0 }] }
        : { ...account, visits, devices: [...account.devices, credential] };
    });
    return id === null ? null : { cookie: cookieFor(id, secret), endsAt };
  });
}

/** Puts a visitor in charge for a few minutes, if the key is their own. */
export const confirmVisit = (player: Player, attempt: Attempt): Promise<'confirmed' | KeyRefusal> =>
  tryKey(player, attempt, (_, hash) =>
    updatePlayer<'confirmed' | null>(player, [], (_fields, own) =>
      holds(own.account, hash)
        ? { outcome: 'confirmed', changes: withAccount(withVisitConfirmed(own)) }
        : { outcome: null },
    ),
  );
