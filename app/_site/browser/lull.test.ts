import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { lull } from './lull';

const page = new EventTarget();

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function msUntilLull(type, tapsAt) {
  const start = Date.now();
  const came = lull().then(() => Date.now() - start);
  for (const at of tapsAt) setTimeout(() => page.dispatchEvent(new Event(type)), at);
  await vi.runAllTimersAsync();
  return came;
}

test.each(['pointerdown', 'keydown'])('a lull comes a second after the last %s', async (type) => {
  expect(await msUntilLull(type, [])).toBe(1000);
  expect(await msUntilLull(type, [350, 700, 1600, 3000])).toBe(2600);
});

test('hands that never rest put it off for 5 s at most', async () => {
  const everyTenth = Array.from({ length: 100 }, (_, nth) => 50 + nth * 100);
  expect(await msUntilLull('pointerdown', everyTenth)).toBe(4950);
});

test('a page that is hidden does not wait', async () => {
  expect(await msUntilLull('visibilitychange', [200])).toBe(200);
});
