import type { Names, Snapshot, Store } from '@/lib/store/store';
import { withChanges } from '@/lib/store/store';

export type MemoryStore = Store & { keys: Map<string, Snapshot> };

/** A store that tests can look into. Nothing in it expires. */
export function memoryStore(): MemoryStore {
  const keys = new Map<string, Snapshot>();
  let writes = 0;
  async function read(key: string, names: Names): Promise<Snapshot> {
    const { version = '', fields = {} } = keys.get(key) ?? {};
    const asked = Object.entries(fields).filter(([name]) => names === 'all' || names.includes(name));
    return { version, fields: Object.fromEntries(asked) };
  }
  return {
    keys,
    read,
    readMany: (reads) => Promise.all(reads.map(({ key, names }) => read(key, names))),
    async *scan() {
      yield [...keys].map(([key, { fields }]) => ({ key, fields, ttlSeconds: null }));
    },
    count: async () => 1,
    async compareAndSet(key, version, write) {
      if ((keys.get(key)?.version ?? '') !== version) return false;
      const fields = withChanges((!write.replace && keys.get(key)?.fields) || {}, write.fields);
      keys.set(key, { version: String(++writes), fields });
      for (const echo of write.echoes ?? []) {
        const before = keys.get(echo.key) ?? { version: '', fields: {} };
        const counted = echo.counted
          ? { [echo.counted]: String(Number(before.fields[echo.counted] ?? 0) + 1) }
          : {};
        keys.set(echo.key, { ...before, fields: withChanges(before.fields, { ...echo.fields, ...counted }) });
      }
      return true;
    },
  };
}

/** The same store, running `around` for each call: to delay it, fail it, or lose its reply. */
export const intercepted = (
  store: Store,
  around: <Value>(call: () => Promise<Value>, isWrite: boolean) => Promise<Value>,
): Store => ({
  scan: store.scan,
  read: (...args) => around(() => store.read(...args), false),
  readMany: (...args) => around(() => store.readMany(...args), false),
  count: (...args) => around(() => store.count(...args), true),
  compareAndSet: (...args) => around(() => store.compareAndSet(...args), true),
});
