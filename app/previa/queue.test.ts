import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { notePlay } from '@/app/_site/server/traffic';
import { inTurn, MAX_WAITING } from './queue';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function studio() {
  const [drawn, log] = [new Map(), []];
  const ask = (name) =>
    inTurn(
      () => drawn.get(name),
      async () => {
        log.push(`begin ${name}`);
        await new Promise((resolve) => setTimeout(resolve, 300));
        log.push(`end ${name}`);
        drawn.set(name, name);
        return name;
      },
    );
  return { ask, log };
}

test('pictures are drawn one at a time, in order, and each once', async () => {
  const { ask, log } = studio();
  const asked = Promise.all([...'abab'].map(ask));
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await asked).toEqual([...'abab']);
  expect(log).toEqual(['begin a', 'end a', 'begin b', 'end b']);
});

test('past its length the queue refuses at once', async () => {
  const { ask } = studio();
  const waiting = Promise.all(Array.from({ length: MAX_WAITING }, (_, nth) => ask(nth)));
  expect(await ask('late')).toBeNull();
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await waiting).not.toContain(null);
});

test('play goes first, but not for ever', async () => {
  const { ask, log } = studio();
  notePlay();
  const playing = setInterval(notePlay, 50);
  const asked = ask('a');
  await vi.advanceTimersByTimeAsync(900);
  expect(log).toEqual([]);
  await vi.advanceTimersByTimeAsync(600);
  expect(await asked).toBe('a');
  clearInterval(playing);
});
