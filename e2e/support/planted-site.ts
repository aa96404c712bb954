import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEmbeddedStore } from '@/lib/store/embedded';
import { startSite } from './site';

/** Stored text, by key and then by field. */
export type Records = Record<string, Record<string, string>>;

export interface PlantedSite {
  url: string;
  /** Replaces these keys whole, and leaves the others. */
  plant(records: Records): Promise<void>;
  stop(): Promise<void>;
}

/** A server whose store the test writes to, which is how it sets a scene on a site that has no test hooks. */
export async function startPlantedSite(): Promise<PlantedSite> {
  const dataDir = mkdtempSync(join(tmpdir(), 'varanda-planted-'));
  const store = await openEmbeddedStore(dataDir);
  const site = await startSite({ dataDir });
  return {
    url: site.url,
    async plant(records) {
      for (const [key, fields] of Object.entries(records)) {
        const { version } = await store.read(key, []);
        if (!(await store.compareAndSet(key, version, { fields, replace: true, ttlSeconds: null })))
          throw new Error(`${key} changed while it was being planted.`);
      }
    },
    async stop() {
      await site.stop('SIGKILL');
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
