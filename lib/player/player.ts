// Finds the player whom a device's cookie may act as, and reads and updates their record.

import { z } from 'zod';
import { randomToken } from '../bytes';
import { unseal } from '../seal';
import { recordFormat } from '../store/record';
import { type Changes, type Echo, type Fields, type Names, type Read, StoreError } from '../store/store';
import { update } from '../store/update';
import { ACCOUNT_FIELD, type Account, accountIn, playerKey, renewing, type Visit } from './account';
import { cookieFor, cookieForNewcomer, credentialOf, playerId, secretIn } from './cookie';
import { finishErasure } from './erasure';
import type { Site } from './feature';
import { keepingKeys } from './key-index';
import { finishMerge } from './merge-steps';
import { type Creation, NEW_PLAYER } from './rate-limit';
import { liveVisits } from './visits';

/** A player as one device reaches them. An update may change `cookie`, which must then be sent back to the device. */
export type Player = Site & {
  cookie: string;
  /** Set once the cookie that was sent turns out to be erased or signed out. */
  wasForgotten?: boolean;
  /**
   * Gives the token from which a new cookie is derived. It is called only when the cookie sent is erased or signed
   * out.
   */
  readonly newcomerToken?: () => string;
  /** Throws when this player's address has created too much. Absent where there is no limit. */
  readonly mayCreate?: (creation: Creation) => Promise<void>;
};

/** `visit` is set when the device's credential is a visit's. */
export type Identity = { id: string; account: Account; wasForgotten: boolean; visit?: Visit };

/** The player's id, and the ids of all who were merged into them. */
export const idsOf = ({ id, account }: Identity): string[] => [id, ...account.aliases];

/** In format 1, a merged player's record holds only this field: the new cookie, sealed with the old one. */
const MOVED_FIELD = 'moved';
const movedRecord = recordFormat({ kind: 'forwarding', schema: z.string() });

const IDENTITY_FIELDS = [ACCOUNT_FIELD, MOVED_FIELD];

const andIdentity = (names: Names): Names => (names === 'all' ? names : [...names, ...IDENTITY_FIELDS]);

/** The first read that `identify` makes, for callers that batch it with others. */
export const identityRead = ({ cookie }: Player, names: string[] = []): Read => ({
  key: playerKey(playerId(cookie)),
  names: [...names, ...IDENTITY_FIELDS],
});

/** A step to take before reading again, such as following a merge or replacing a cookie that is no longer valid. */
type Detour = () => Promise<unknown>;

/** Only a POST may finish a merge or an erasure that was cut short. */
export function unfinishedWork(site: Site, id: string, { fate, incoming }: Account): Detour | null {
  if (fate?.type === 'erasing') return () => finishErasure(site, id);
  if (fate?.type === 'leaving') return () => finishMerge(site, fate.to);
  return incoming && (() => finishMerge(site, id));
}

function arrive(player: Player, fields: Fields, mayWrite: boolean): Identity | Detour {
  const { store, cookie } = player;
  const goOn =
    (changes: Partial<Player>): Detour =>
    async () =>
      Object.assign(player, changes);
  const moved = movedRecord.decode(fields[MOVED_FIELD]);
  if (moved !== undefined) {
    return async () => {
      const next = await unseal(cookie, moved);
      if (!next) throw new StoreError('corrupt', 'a forwarding record does not open');
      player.cookie = next;
    };
  }
  const id = playerId(cookie);
  const account = accountIn(fields, id);
  const work = mayWrite && unfinishedWork(player, id, account);
  if (work) return work;
  if (account.fate?.type === 'moved') return goOn({ cookie: cookieFor(account.fate.to, secretIn(cookie)) });
  const credential = credentialOf(cookie);
  const visit = liveVisits(account).find((one) => one.credential === credential);
  if (!visit && !account.devices.includes(credential))
    // A replica may not yet know of the key or the merge that gave this device its cookie.
    return goOn(
      store.primary
        ? { store: store.primary }
        : {
            cookie: cookieForNewcomer(secretIn(cookie) + (player.newcomerToken?.() ?? randomToken())),
            wasForgotten: true,
          },
    );
  return { id, account, wasForgotten: player.wasForgotten ?? false, visit };
}

export type PlayerView = Identity & { fields: Fields };

/** Reads a player for a page. It writes nothing, and does not change `player`. */
export async function viewPlayer(player: Player, names: Names): Promise<PlayerView> {
  const device = { ...player };
  const { fields } = await device.store.read(playerKey(playerId(device.cookie)), andIdentity(names));
  const arrival = arrive(device, fields, false);
  if (typeof arrival !== 'function') return { ...arrival, fields };
  await arrival();
  return viewPlayer(device, names);
}

/** A visitor without a cookie owns nothing, and costs the store nothing. */
export async function readPlayer(player: Player | null, names: Names): Promise<Fields> {
  return player ? (await viewPlayer(player, names)).fields : {};
}

export type PlayerDecision<Outcome> = { outcome: Outcome; changes?: Changes; echoes?: Echo[] };

export async function updatePlayer<Outcome>(
  player: Player,
  names: Names,
  decide: (fields: Fields, identity: Identity) => PlayerDecision<Outcome>,
): Promise<Outcome> {
  const attempt = await update<Detour | { decided: Outcome }>(
    player.store,
    playerKey(playerId(player.cookie)),
    andIdentity(names),
    (fields) => {
      const arrival = arrive(player, fields, true);
      if (typeof arrival === 'function') return { outcome: arrival };
      const { outcome, changes, echoes } = decide(fields, arrival);
      const write = changes && keepingKeys(arrival.id, arrival.account, { ...renewing(changes), echoes });
      return { outcome: { decided: outcome }, write };
    },
    async (isNewKey) => {
      // The limit counts first writes rather than missing cookies, because anyone can make a cookie up.
      if (isNewKey) await player.mayCreate?.(NEW_PLAYER);
      return true;
    },
  );
  if (typeof attempt !== 'function') return attempt.decided;
  await attempt();
  return updatePlayer(player, names, decide);
}

/** `updatePlayer`, or a function that adds something of its own to each write. */
export type UpdatePlayer = <Outcome>(
  player: Player,
  names: readonly string[],
  decide: (fields: Fields, identity: Identity) => PlayerDecision<Outcome>,
) => Promise<Outcome>;

/** Finds the player whom a POST acts as, and finishes any merge or erasure of theirs that was cut short. */
export const identify = (player: Player, names: Names = []): Promise<PlayerView> =>
  updatePlayer(player, names, (fields, identity) => ({ outcome: { ...identity, fields } }));
