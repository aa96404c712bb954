import type { Read, Store } from './store';

/** The same store, with its next read of each of these keys already answered, all in one round trip. */
export async function readAhead(store: Store, reads: Read[]): Promise<Store> {
  const snapshots = await store.readMany(reads);
  const ready = new Map(reads.map(({ key, names }, at) => [key, { names, snapshot: snapshots[at] }]));
  return {
    ...store,
    async read(key, names) {
      const ahead = ready.get(key);
      ready.delete(key);
      const isCovered =
        ahead?.names === 'all' || (names !== 'all' && names.every((name) => ahead?.names.includes(name)));
      return (isCovered && ahead?.snapshot) || store.read(key, names);
    },
  };
}
