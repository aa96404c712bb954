import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newDecks } from './card';
import { seedHash, shuffled } from './shuffle';

const SEED = 'ab'.repeat(32);
const sha256 = (text: string) => createHash('sha256').update(text).digest();

test('the order is the one that docs/playing/fairness.md describes', () => {
  const bytes = Buffer.concat(Array.from({ length: 20 }, (_, block) => sha256(`${SEED}:${block}`)));
  const cards = newDecks(4);
  let at = 0;
  for (let i = 0; i < 207; ) {
    const [word, n] = [bytes.readUInt16BE(2 * at++), 208 - i];
    if (word >= 65_536 - (65_536 % n)) continue;
    [cards[i], cards[i + (word % n)]] = [cards[i + (word % n)], cards[i]];
    i++;
  }
  expect(shuffled(newDecks(4), SEED)).toEqual(cards);
  expect(seedHash(SEED)).toBe(sha256(SEED).toString('hex'));
});

test('a shuffle keeps every item, and its top does not depend on how much is asked for', () => {
  fc.assert(
    fc.property(fc.array(fc.nat()), fc.string(), fc.nat(20), (items, seed, count) => {
      const order = shuffled(items, seed);
      expect([...order].sort()).toEqual([...items].sort());
      expect(shuffled(items, seed, count)).toEqual(order.slice(0, count));
    }),
  );
});

test('all 24 orders of four items are equally likely', () => {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 24_000; seed++) {
    const order = shuffled([...'abcd'], String(seed)).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(counts.size).toBe(24);
  // The 99.9th percentile for 23 degrees of freedom.
  expect(chiSquared).toBeLessThan(49.7);
});
