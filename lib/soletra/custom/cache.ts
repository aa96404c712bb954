// Caches custom puzzles, so that any number of players on one puzzle cost one small read every few seconds.

import QuickLRU from 'quick-lru';
import { type Fields, onPrimary, type Read, type Store } from '../../store/store';

/** How long an instance may miss a change made on another. */
export const TRUSTED_MS = 3000;
/** The cache keeps at least this many, and at most twice as many. */
const CACHED_PUZZLES = 100;

type Entry = { version: string; value: unknown; checkedAt: number };
type Cache = { entries: QuickLRU<string, Entry>; drops: number };

// Pages and route handlers each get a copy of this module, and must see each other's writes.
const shared: typeof globalThis & { varandaPuzzles?: Cache } = globalThis;
shared.varandaPuzzles ??= { entries: new QuickLRU({ maxSize: CACHED_PUZZLES }), drops: 0 };
const cache = shared.varandaPuzzles;

export function dropCached(key: string): void {
  cache.entries.delete(key);
  cache.drops++;
}

/** Returns the same object while the version is unchanged, so that values memoised on it stay valid. */
export async function cachedRead<Value>(
  store: Store,
  { key, names }: Read,
  open: (fields: Fields) => Value,
): Promise<Value> {
  const [known, now, { drops }] = [cache.entries.get(key), performance.now(), cache];
  if (known && now - known.checkedAt < TRUSTED_MS) return known.value as Value;
  if (known && (await store.read(key, [])).version === known.version) {
    known.checkedAt = now;
    return known.value as Value;
  }
  const first = await store.read(key, names);
  const { version, fields } = first.version ? first : await onPrimary(store).read(key, names);
  const value = open(fields);
  // A read is not cached if a write happened during it. A miss is not cached, as the puzzle may soon be created.
  if (Object.keys(fields).length === 0) cache.entries.delete(key);
  else if (drops === cache.drops) cache.entries.set(key, { version, value, checkedAt: now });
  return value;
}
