import { z } from 'zod';
import { deriveToken } from '../bytes';
import type { Creation } from '../records/rate-limit';
import { seal, unseal } from '../seal';
import { recordFormat } from '../store/record';
import {
  type Changes,
  DAY_SECONDS,
  type Fields,
  type Snapshot,
  type Store,
  StoreError,
  type Write,
} from '../store/store';
import { type Decision, update } from '../store/update';

/** A day more than the 400 that browsers let a cookie live, so the record never goes first. */
export const PLAYER_TTL_SECONDS = 401 * DAY_SECONDS;

/**
 * Whoever holds the cookie is the player; the store knows only its hash. If this player has been merged
 * into another, any read or update changes `cookie` to that one's.
 */
export type Player = {
  readonly store: Store;
  cookie: string;
  /** Throws when this player's address has created too much. Absent where there is no limit. */
  readonly mayCreate?: (kind: Creation) => Promise<void>;
};

type Names = readonly string[] | 'all';

export const playerId = (cookie: string): string => deriveToken('player', cookie);

/** A cookieless page's forms all carry one token, so a newcomer's double tap makes one player. */
export const cookieForNewcomer = (token: string): string => deriveToken('cookie', token);

const keyOfId = (id: string): string => `player:${id}`;

const keyOf = ({ cookie }: Player): string => keyOfId(playerId(cookie));

/** All that is left of a merged player: the new cookie, sealed with the old one. */
const MOVED_FIELD = 'moved';
const movedRecord = recordFormat({ kind: 'forwarding', schema: z.string() });

const withMoved = (names: Names): Names => (names === 'all' ? names : [...names, MOVED_FIELD]);

async function follow(player: Player, moved: string): Promise<void> {
  const cookie = await unseal(player.cookie, movedRecord.decode(moved) ?? '');
  if (!cookie) throw new StoreError('corrupt', 'a forwarding record does not open');
  player.cookie = cookie;
}

export async function snapshotPlayer(player: Player, names: Names): Promise<Snapshot> {
  const snapshot = await player.store.read(keyOf(player), withMoved(names));
  const moved = snapshot.fields[MOVED_FIELD];
  if (moved === undefined) return snapshot;
  await follow(player, moved);
  return snapshotPlayer(player, names);
}

/** A visitor without a cookie owns nothing, and costs the store nothing. */
export async function readPlayer(player: Player | null, names: Names): Promise<Fields> {
  return player ? (await snapshotPlayer(player, names)).fields : {};
}

const renewing = (changes: Changes | undefined): Write | undefined =>
  changes && { fields: changes, ttlSeconds: PLAYER_TTL_SECONDS };

export type PlayerDecision<Outcome> = { outcome: Outcome; changes?: Changes };

export async function updatePlayer<Outcome>(
  player: Player,
  names: Names,
  decide: (fields: Fields) => PlayerDecision<Outcome>,
): Promise<Outcome> {
  type Attempt = { moved: string } | { decided: Outcome };
  function decideOrFollow(fields: Fields): Decision<Attempt> {
    const moved = fields[MOVED_FIELD];
    if (moved !== undefined) return { outcome: { moved } };
    const { outcome, changes } = decide(fields);
    return { outcome: { decided: outcome }, write: renewing(changes) };
  }
  // Checked at the first write and not for a missing cookie, since anyone can make a cookie up.
  const beforeCreate = async (): Promise<void> => player.mayCreate?.('player');
  const attempt = await update(player.store, keyOf(player), withMoved(names), decideOrFollow, beforeCreate);
  if ('decided' in attempt) return attempt.decided;
  await follow(player, attempt.moved);
  return updatePlayer(player, names, decide);
}

/** For changes made on behalf of someone whose cookie is not at hand. */
export function updatePlayerById(
  store: Store,
  id: string,
  names: Names,
  change: (fields: Fields) => Changes | undefined,
): Promise<null> {
  return update(store, keyOfId(id), names, (fields) => ({ outcome: null, write: renewing(change(fields)) }));
}

/** Empties a player and sends their other devices on to `cookie`. False if they moved since `version`. */
export async function forwardPlayer(player: Player, version: string, cookie: string): Promise<boolean> {
  const fields = { [MOVED_FIELD]: movedRecord.encode(await seal(player.cookie, cookie)) };
  return player.store.compareAndSet(keyOf(player), version, {
    fields,
    ttlSeconds: PLAYER_TTL_SECONDS,
    replace: true,
  });
}

export async function erasePlayer(player: Player): Promise<void> {
  if ((await snapshotPlayer(player, [])).version === '') return;
  await update(player.store, keyOf(player), [], () => ({
    outcome: null,
    write: { fields: {}, ttlSeconds: 1, replace: true },
  }));
}
