import { StoreError } from '../store/store';
import { mergedFields } from './fields';
import { forwardPlayer, type Player, snapshotPlayer, updatePlayer } from './player';
import { carrySeats } from './tables';

const MAX_ATTEMPTS = 5;

/**
 * Makes two players one, under `kept`'s cookie. The copy comes first and is safe to repeat, so a crash
 * between the two writes loses nothing. It always writes, so of two opposite merges only one forwards.
 */
export async function mergePlayers(kept: Player, joining: Player): Promise<void> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const { version, fields } = await snapshotPlayer(joining, 'all');
    await updatePlayer(kept, 'all', (own) => ({ outcome: null, changes: mergedFields(own, fields) }));
    await carrySeats(kept, joining, fields);
    if (
      joining.cookie === kept.cookie ||
      version === '' ||
      (await forwardPlayer(joining, version, kept.cookie))
    ) {
      joining.cookie = kept.cookie;
      return;
    }
  }
  throw new StoreError('busy', 'a player kept moving during a merge');
}
