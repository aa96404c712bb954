import type { Fields } from '../store/store';
import { type Identity, type Player, type PlayerDecision, playAs, updatePlayer } from './player';
import { type RecentEntry, recentIn, withRecent } from './recent';
import type { Tie } from './tie';
import { trimTies } from './ties';

/** Puts an entry first in one of the player's lists of ties, and says who the player is by then. With a `game`, that is play. */
export async function listTie(
  player: Player,
  { list, limit }: Tie,
  entry: RecentEntry,
  game?: string,
): Promise<Identity> {
  const decide = (
    fields: Fields,
    identity: Identity,
  ): PlayerDecision<{ identity: Identity; isFull: boolean }> => ({
    outcome: { identity, isFull: recentIn(fields, list).length >= limit },
    changes: withRecent(fields, list, entry),
  });
  const { identity, isFull } = await (game
    ? playAs(player, game, [list.name], decide)
    : updatePlayer(player, [list.name], decide));
  if (isFull) await trimTies(player.store, identity.id);
  return identity;
}
