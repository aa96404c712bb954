import { StoreError } from '../store/store';
import { withAccount } from './account';
import { isCard } from './cookie';
import type { Picks } from './merge-steps';
import { identify, type Player, updatePlayer } from './player';

const MAX_ATTEMPTS = 5;

const reversed = (picks: Picks): Picks =>
  Object.fromEntries(
    Object.entries(picks).map(([name, side]) => [name, side === 'kept' ? 'joining' : 'kept']),
  );

/**
 * Makes two players one; false if either is a card's, or is erased meanwhile. In `picks`, `kept` stands for `first`.
 * The greater id always joins the lesser, so opposite merges agree and forwarding never runs in a circle.
 */
export async function mergePlayers(first: Player, second: Player, picks: Picks = {}): Promise<boolean> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const [one, other] = [await identify(first), await identify(second)];
    if (one.wasForgotten || other.wasForgotten || isCard(one.id) || isCard(other.id)) return false;
    if (one.id === other.id) return true;
    const [kept, id] = one.id < other.id ? [first, other.id] : [second, one.id];
    const incoming = { id, picks: kept === first ? picks : reversed(picks), isCopied: false };
    await updatePlayer(kept, [], (_, { account, wasForgotten }) => ({
      outcome: null,
      changes: wasForgotten ? undefined : withAccount({ ...account, incoming }),
    }));
    // `identify` finishes the merge that was just recorded.
    await identify(kept);
  }
  throw new StoreError('busy', 'a player kept moving during a merge');
}
