import type { Tie } from './feature';
import { type Identity, type Player, type UpdatePlayer, updatePlayer } from './player';
import { type RecentEntry, recentIn, withRecent } from './recent';
import { trimTies } from './ties';

/**
 * Puts an entry first in one of the player's lists of ties, and returns the player's identity at the time of the
 * write.
 */
export async function listTie(
  player: Player,
  { list, limit }: Tie,
  entry: RecentEntry,
  update: UpdatePlayer = updatePlayer,
): Promise<Identity> {
  const { identity, isFull } = await update(player, [list.name], (fields, identity) => ({
    outcome: { identity, isFull: recentIn(fields, list).length >= limit },
    changes: withRecent(fields, list, entry),
  }));
  if (isFull) await trimTies(player, identity.id);
  return identity;
}
