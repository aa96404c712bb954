import { type Card, newDecks } from '../../cards/card';
import { nthSeed, type Seed, shuffled } from '../../cards/shuffle';
import { DECKS } from './rules';

/** The order follows from the seed, so only the position in it is kept. */
export type Shoe = {
  number: number;
  seed: Seed;
  dealt: number;
  /** How many cards had been dealt when the latest round began. */
  discards: number;
};

const UNSHUFFLED = newDecks(DECKS);
export const SHOE_SIZE = UNSHUFFLED.length;

export const newShoe = (secret: Seed, number: number): Shoe => ({
  number,
  seed: nthSeed(secret, number),
  dealt: 0,
  discards: 0,
});

/** The first `count` cards out of a shoe. Past its end come the discards, shuffled again. */
export function dealingOrder({ seed, discards }: Pick<Shoe, 'seed' | 'discards'>, count: number): Card[] {
  const order = shuffled(UNSHUFFLED, seed, count);
  if (count <= SHOE_SIZE) return order;
  return [...order, ...shuffled(order.slice(0, discards), `${seed}:refill`, count - SHOE_SIZE)];
}

export const wasRefilled = ({ dealt }: Shoe): boolean => dealt > SHOE_SIZE;

export const cardsLeft = (shoe: Shoe): number =>
  SHOE_SIZE + (wasRefilled(shoe) ? shoe.discards : 0) - shoe.dealt;

export const needsShuffle = ({ dealt }: Shoe): boolean => SHOE_SIZE - dealt < SHOE_SIZE / 4;

/** The shoe's next card. Tests stack the deck by giving the engine another one of these. */
export type NextCard = (shoe: Shoe) => Card;

export const nextCard: NextCard = (shoe) => {
  const card = dealingOrder(shoe, shoe.dealt + 1)[shoe.dealt];
  // Seven seats of four hands cannot hold all four decks without busting.
  if (card === undefined) throw new RangeError('the shoe and its discards are both empty');
  return card;
};
