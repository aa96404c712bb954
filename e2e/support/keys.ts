import { randomToken } from '@/lib/bytes';
import { enterWithKey } from '@/lib/player/entering';
import type { Site } from '@/lib/player/feature';
import type { Key } from '@/lib/player/key-words';
import { ensureKey, viewKey } from '@/lib/player/keys';
import type { Player } from '@/lib/player/player';

export async function shownKey(player: Player): Promise<Key> {
  await ensureKey(player);
  const { key } = await viewKey(player);
  if (!key) throw new Error('This device may not see the key.');
  return key;
}

/** The player as a new device reaches them with a key, or null if it is refused. */
export async function entered({ store, features }: Site, key: Key, isVisit = false): Promise<Player | null> {
  const admission = await enterWithKey({ store, features }, { key, token: randomToken(), isVisit });
  return typeof admission === 'string' ? null : { store, features, cookie: admission.cookie };
}
