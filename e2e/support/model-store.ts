import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openEmbeddedStore } from '@/lib/store/embedded';
import { kvStore } from '@/lib/store/kv';
import { onPrimary, type Snapshot, type Store } from '@/lib/store/store';
import { startBridge } from '../bridge/bridge';
import { intercepted, type MemoryStore, memoryStore } from './memory-store';

/** A real store that a test can look into. After each write, `keys` is read back from the store itself. */
function inspectable(store: Store): MemoryStore {
  const keys = new Map<string, Snapshot>();
  let queue: Promise<unknown> = Promise.resolve();
  return {
    ...intercepted(store, (call) => call()),
    keys,
    compareAndSet(key, version, write) {
      const written = queue.then(async () => {
        const isWritten = await store.compareAndSet(key, version, write);
        for (const one of isWritten ? [key, ...(write.echoes ?? []).map((echo) => echo.key)] : [])
          keys.set(one, await store.read(one, 'all'));
        return isWritten;
      });
      queue = written;
      return written;
    },
  };
}

/** Each opens an empty store, which is removed when the test ends. */
export const MODEL_STORES: Record<string, () => Promise<MemoryStore>> = {
  memory: async () => memoryStore(),
  async sqlite() {
    const dataDir = mkdtempSync(join(tmpdir(), 'varanda-model-'));
    onTestFinished(() => rmSync(dataDir, { recursive: true }));
    return inspectable(await openEmbeddedStore(dataDir));
  },
  async redis() {
    const bridge = await startBridge();
    onTestFinished(bridge.stop);
    return inspectable(
      onPrimary(kvStore({ url: bridge.env.KV_REST_API_URL, token: bridge.env.KV_REST_API_TOKEN })),
    );
  },
};
