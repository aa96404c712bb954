import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardValue } from '../../cards/card';
import { blackjack } from '../card-game';
import { roundUnderWay, start } from '../rules/game';
import { totalOf } from '../rules/rules';
import { dealingOrder } from '../rules/shoe';
import { chancesOf } from './chances';
import { adviceFor, playCoached } from './coach';
import { countOf } from './count';
import { MISTAKES_KEPT } from './notebook';

const orders = (cards: number[]): number[][] =>
  cards.length < 2
    ? [cards]
    : cards.flatMap((card, at) => orders(cards.toSpliced(at, 1)).map((rest) => [card, ...rest]));

function dealerTotal(cards: number[], shoe: number[]) {
  const { total } = totalOf(cards);
  return total >= 17 ? total : shoe.length > 0 ? dealerTotal([...cards, shoe[0]], shoe.slice(1)) : 22;
}

test('every figure matches a count of all the orders of a small shoe', () => {
  const value = fc.integer({ min: 1, max: 10 });
  const cards = (length: number) => fc.array(value, { minLength: length, maxLength: length });
  fc.assert(
    fc.property(cards(2), value, cards(5), fc.boolean(), (hand, up, some, peeked) => {
      const shoe = [...some, 7];
      const possible = orders(shoe).filter(([hole]) => !peeked || totalOf([up, hole]).total !== 21);
      const share = (holds) => expect.closeTo(possible.filter(holds).length / possible.length, 10);
      const lead = (drawn: number, [hole, ...rest]: number[]) => {
        const own = totalOf([...hand, ...rest.slice(0, drawn)]).total;
        const dealer = dealerTotal([up, hole], rest.slice(drawn));
        return own > 21 ? -1 : dealer > 21 ? 1 : own - dealer;
      };
      const showdown = (drawn: number) => ({
        win: share((order) => lead(drawn, order) > 0),
        lose: share((order) => lead(drawn, order) < 0),
      });
      const unseen = Array.from({ length: 10 }, (_, at) => shoe.filter((card) => card === at + 1).length);
      expect(chancesOf({ hand, up, unseen, peeked })).toEqual({
        total: totalOf(hand).total,
        bust: share(([, next]) => totalOf([...hand, next]).total > 21),
        dealerBust: share(([hole, ...rest]) => dealerTotal([up, hole], rest) > 21),
        standing: showdown(0),
        oneCard: showdown(1),
      });
    }),
    { numRuns: 60 },
  );
});

test('through several shoes the count leaves out the hole card, and the notebook stays short and can be stored', () => {
  const play = (move) => {
    state = playCoached(state, 0, move).state;
  };
  let state = start(
    { variant: 'cassino', seats: [{ id: 0, name: '', bot: null, stack: 9000 }] },
    '7'.repeat(64),
  );
  expect(blackjack.view(state, 0, false).count).toBeNull();
  play({ type: 'training', on: true, counting: true });
  let departures = 0;
  while (state.shoe.number < 4) {
    const seen = dealingOrder(state.shoe, state.shoe.dealt)
      .filter((_, at) => !roundUnderWay(state) || at !== state.shoe.discards + 3)
      .map(cardValue);
    const running =
      seen.filter((v) => v >= 2 && v <= 6).length - seen.filter((v) => v === 1 || v === 10).length;
    expect(countOf(state)).toEqual({
      running,
      perDeck: expect.closeTo(running / ((208 - seen.length) / 52), 10),
    });
    const advice = adviceFor(state, 0);
    if (advice && advice.chart !== advice.options[0].choice) departures++;
    play(advice ? { type: advice.options[1].choice } : { type: 'bet', amount: 10 });
  }
  expect(departures).toBeGreaterThan(0);
  expect(state.seats[0].notebook.mistakes).toHaveLength(MISTAKES_KEPT);
  expect(blackjack.record.schema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
});
