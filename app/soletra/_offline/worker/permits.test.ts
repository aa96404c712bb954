import { beforeEach, expect, test, vi } from 'vitest';
import { PAGES } from '@/app/_site/offline/worker-contract';
import { encodePermit } from '../permit';
import { followPermit, grantPermit, heldPermit, withdrawPermit } from './permits';

const COPY = '/soletra/desafio-abc';
const permitOf = (playerTag) => encodePermit({ puzzleId: '2026-12-25', playerTag, tools: [] });

const stored = new Map();
beforeEach(() => {
  stored.clear();
  stored.set(COPY, new Response());
  vi.stubGlobal('caches', {
    open: async () => ({
      match: async (path) => stored.get(path)?.clone(),
      put: async (path, response) => stored.set(path, response),
    }),
    delete: async (name) => name === PAGES && stored.clear(),
  });
});

test('the page after a form has no permit, though the withdrawal is still being written', async () => {
  await grantPermit(permitOf('ana'));
  expect(await heldPermit()).toBe(permitOf('ana'));
  void withdrawPermit();
  expect(await heldPermit()).toBeUndefined();
});

test('a page that was asked for before a form does not bring the permit back', async () => {
  const following = followPermit(Promise.resolve(permitOf('ana')));
  void withdrawPermit();
  await following;
  expect(await heldPermit()).toBeUndefined();
});

test('a real page grants or withdraws the permit, and a failed request leaves it', async () => {
  await followPermit(Promise.resolve(permitOf('ana')));
  await expect(followPermit(Promise.reject(new Error('offline')))).rejects.toThrow('offline');
  expect(await heldPermit()).toBe(permitOf('ana'));
  await followPermit(Promise.resolve(undefined));
  expect(await heldPermit()).toBeUndefined();
});

test.each([
  ['', 'ana', true],
  ['ana', 'ana', true],
  ['ana', 'bia', false],
  ['ana', '', false],
])('when the player "%s" is followed by "%s", the copies stay: %s', async (first, second, expected) => {
  await grantPermit(permitOf(first));
  await withdrawPermit();
  await grantPermit(permitOf(second));
  expect(stored.has(COPY)).toBe(expected);
});

test('a browser whose storage fails has no permit', async () => {
  vi.stubGlobal('caches', { open: () => Promise.reject(new Error('blocked')) });
  await grantPermit(permitOf('ana'));
  expect(await heldPermit()).toBeUndefined();
});
