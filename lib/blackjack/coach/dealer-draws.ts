// Every order of the same cards is equally likely, so the dealer's draws are merged by multiset:
// 1,357 at most for an up card, in place of thousands of sequences. None of this depends on the shoe.
import { DEALER_STANDS_ON, TWENTY_ONE, totalOf } from '../rules/rules';

export const CARD_VALUES: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Five bits a value, so a multiset's key is the sum of its cards' keys. */
const CARD_KEYS = CARD_VALUES.map((value) => 32 ** (value - 1));
export const cardKey = (value: number): number => CARD_KEYS[value - 1] ?? 0;

/** A multiset of cards that the dealer can draw without busting: a smaller one plus a card of `value`. */
type Draws = {
  key: number;
  cards: number[];
  value: number;
  /** In how many orders the dealer can draw these cards without stopping sooner. */
  orders: number;
  /** The total that the dealer stands on, or 0 if it must draw again. */
  standsOn: number;
};

/** Neighbouring rows with the same number of cards and the same result. `end` is the row after them. */
type Run = { end: number; cardCount: number; standsOn: number };

/** A row for each multiset, in flat columns: the loop over them is most of the coach's time. Row 0 is no cards. */
export type DrawRows = {
  runs: Run[];
  /** The row of the multiset without its last card. */
  parent: Uint16Array;
  valueIndex: Uint8Array;
  /** How many cards of the last card's value the parent holds. */
  sameBefore: Uint8Array;
  orders: Float64Array;
};

function oneCardMore(up: number, smaller: Draws[]): Draws[] {
  const byKey = new Map<number, Draws>();
  for (const before of smaller.filter(({ standsOn }) => standsOn === 0)) {
    for (const value of CARD_VALUES) {
      const cards = [...before.cards, value];
      const { total } = totalOf([up, ...cards]);
      if (total > TWENTY_ONE) break;
      const key = before.key + cardKey(value);
      const draws = byKey.get(key) ?? {
        key,
        cards,
        value,
        orders: 0,
        standsOn: total < DEALER_STANDS_ON ? 0 : total,
      };
      draws.orders += before.orders;
      byKey.set(key, draws);
    }
  }
  return [...byKey.values()].sort((a, b) => a.standsOn - b.standsOn);
}

function runsOf(rows: Draws[]): Run[] {
  return rows.flatMap(({ cards, standsOn }, at): Run[] => {
    const next = rows[at + 1];
    const continues = next?.cards.length === cards.length && next.standsOn === standsOn;
    return at === 0 || continues ? [] : [{ end: at + 1, cardCount: cards.length, standsOn }];
  });
}

function newDrawRows(up: number): DrawRows {
  const rows: Draws[] = [];
  let sameSize: Draws[] = [{ key: 0, cards: [], value: 0, orders: 1, standsOn: 0 }];
  for (; sameSize.length > 0; sameSize = oneCardMore(up, sameSize)) rows.push(...sameSize);
  const rowOf = new Map(rows.map(({ key }, at) => [key, at]));
  return {
    runs: runsOf(rows),
    parent: new Uint16Array(rows.map(({ key, value }) => rowOf.get(key - cardKey(value)) ?? 0)),
    valueIndex: new Uint8Array(rows.map(({ value }) => value - 1)),
    sameBefore: new Uint8Array(
      rows.map(({ cards, value }) => cards.filter((card) => card === value).length - 1),
    ),
    orders: new Float64Array(rows.map(({ orders }) => orders)),
  };
}

const rowsByUpCard = new Map<number, DrawRows>();

/** Built on first use, so that importing costs nothing. */
export function drawRowsFor(up: number): DrawRows {
  const known = rowsByUpCard.get(up);
  if (known) return known;
  const built = newDrawRows(up);
  rowsByUpCard.set(up, built);
  return built;
}
