import { type Fields, type Names, onPrimary, type Store, StoreError, type Write } from './store';

/** What to write, if anything, and what to tell the caller once it is written. */
export type Decision<Outcome> = { outcome: Outcome; write?: Write };

/** Makes an absent key exist, empty, for longer than any update lasts. */
export const FENCE: Write = { fields: {}, ttlSeconds: 60 };

const CONFLICT_DEADLINE_MS = 8000;
const MAX_BACKOFF_MS = 250;

/** The one read, apply and compare-and-set loop. `decide` runs again after each conflict, so keep it pure. */
export async function update<Outcome>(
  store: Store,
  key: string,
  names: Names,
  decide: (fields: Fields) => Decision<Outcome>,
  /** Runs between the read and the write. It may forbid the write by throwing, or start again with false. */
  mayWrite: (isNewKey: boolean) => Promise<boolean> = async () => true,
): Promise<Outcome> {
  const deadline = Date.now() + CONFLICT_DEADLINE_MS;
  for (let attempt = 1; Date.now() < deadline; attempt++) {
    // On a contended key, a replica would be behind at every try.
    const { version, fields } = await (attempt > 1 ? onPrimary(store) : store).read(key, names);
    const { outcome, write } = decide(fields);
    if (!write) return outcome;
    if ((await mayWrite(version === '')) && (await store.compareAndSet(key, version, write))) return outcome;
    const backoff = Math.min(MAX_BACKOFF_MS, 5 * 2 ** attempt);
    await new Promise((resolve) => setTimeout(resolve, Math.random() * backoff));
  }
  throw new StoreError('busy', 'too many writers on one key');
}

/** Throws unless the store would take a write now. It leaves nothing behind. */
export async function checkWritable(store: Store): Promise<void> {
  // No key has this version. KV refuses a script that may write, whether or not it would.
  await (store.probeDisk ? store.probeDisk() : store.compareAndSet('health', 'none', FENCE));
}
