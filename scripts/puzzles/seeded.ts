import { createHash } from 'node:crypto';

const SEED = 'varanda-soletra';

/** A shuffle that sorts each item by its own name alone, so that a change to the bank barely alters the order. */
export function seededOrder<Item>(
  items: readonly Item[],
  salt: string,
  nameOf: (item: Item) => string,
): Item[] {
  const rankOf = (item: Item): number =>
    createHash('sha256')
      .update(`${SEED} ${salt} ${nameOf(item)}`)
      .digest()
      .readUIntBE(0, 6);
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
