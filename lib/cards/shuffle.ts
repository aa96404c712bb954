// Players check this algorithm against docs/playing/fairness.md, and stored games depend on it. It cannot change.
import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

/** 256 bits as 64 lower-case hex digits. */
export type Seed = string;

/** The seed of a game that is shown but not stored. A newcomer's first move starts a game with a random seed. */
export const NO_SEED: Seed = '';

export const SEED_PATTERN = /^[\da-f]{64}$/;

/** A game's nth seed. Revealing one tells nothing about the game's secret or its other seeds. */
export const nthSeed = (secret: Seed, nth: number): Seed => bytesToHex(hmac(sha256, secret, String(nth)));

/** The secret of the match after the one that has this secret. No game uses a negative `nth`. */
export const nextSeed = (secret: Seed): Seed => nthSeed(secret, -1);

/** The hash that is shown until the seed can be revealed. */
export const seedHash = (seed: Seed): string => bytesToHex(sha256(seed));

const WORD_RANGE = 0x10000;

/** Uniform draws from the 16-bit words of SHA-256("seed:0"), SHA-256("seed:1") and so on. */
function drawsFrom(seed: string): (choices: number) => number {
  let block: Uint8Array = new Uint8Array();
  let blocks = 0;
  let at = 0;
  return (choices) => {
    // Words past the last whole multiple would favour the low choices.
    const fairLimit = WORD_RANGE - (WORD_RANGE % choices);
    for (;;) {
      if (at === block.length) [block, at] = [sha256(`${seed}:${blocks++}`), 0];
      const word = (block[at++] ?? 0) * 256 + (block[at++] ?? 0);
      if (word < fairLimit) return word % choices;
    }
  };
}

/** Fisher-Yates from the top, so the first `count` items are known without shuffling the rest. */
export function shuffled<Item>(items: readonly Item[], seed: string, count = items.length): Item[] {
  const order = items.slice();
  const draw = drawsFrom(seed);
  for (let index = 0; index < Math.min(count, order.length - 1); index++) {
    const other = index + draw(order.length - index);
    [order[index], order[other]] = [order[other] as Item, order[index] as Item];
  }
  return order.slice(0, count);
}
