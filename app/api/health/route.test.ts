import { expect, test, vi } from 'vitest';
import { memoryStore } from '@/e2e/support/memory-store';
import { GET } from './route';

const store = memoryStore();
vi.mock('server-only', () => ({}));
vi.mock('@/lib/store/open', () => ({ configuredStore: async () => store, missingSettings: () => [] }));

test('health fails until an import has finished', async () => {
  store.keys.set('import', { version: 'v', fields: { begun: 'abc' } });
  const response = await GET();
  expect([response.status, (await response.json()).store]).toEqual([503, 'half-imported']);
  store.keys.set('import', { version: 'w', fields: { finished: 'abc' } });
  expect((await GET()).status).toBe(200);
});
