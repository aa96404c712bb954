import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newDecks, RANKS } from '../../cards/card';
import { adviceFor, playCoached } from '../coach/coach';
import { type Move, play, roundUnderWay, start, waitingFor } from './game';
import { betFault, VARIANTS, type Variant } from './rules';
import { blackjackRecord } from './schema';
import { boxStake } from './settlement';
import { dealingOrder } from './shoe';
import type { State } from './state';
import { view } from './view';

const SECRET = 'c0'.repeat(32);
const seatsOf = (count: number) =>
  Array.from({ length: count }, (_, id) => ({ id, name: `P${id}`, bot: null }));
const ranks = (text: string) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((rank) => RANKS.indexOf(rank));

/** One seat's round from a stacked shoe: its two cards, the dealer's two, then whatever is drawn. */
function stacked(
  variant: Variant,
  own: string,
  dealer: string,
  draws: string,
  moves: string,
  { bet = 100, chips = 1000 } = {},
) {
  const [[a, b], [up, hole]] = [ranks(own), ranks(dealer)];
  const order = [a, up, b, hole, ...ranks(draws)];
  let state = start({ variant, seats: seatsOf(1) }, SECRET);
  state.seats[0].chips = chips;
  for (const move of [
    { type: 'bet', amount: bet },
    ...moves
      .split(' ')
      .filter(Boolean)
      .map((type) => ({ type })),
  ]) {
    const result = play(state, 0, move as Move, ({ dealt }) => order[dealt]);
    expect(result.refusal).toBeUndefined();
    state = result.state;
  }
  expect(state.shoe.dealt, 'cards drawn').toBe(order.length);
  return { state, seen: view(state, 0), gain: state.seats[0].chips - chips };
}

describe.each(VARIANTS)('%s', (variant) => {
  test.each([
    ['5 A', 'A 5'],
    ['A A', '10'],
  ])('%s then %s is a hard 12', (own, draws) => {
    const { seen } = stacked(variant, own, '9 9', draws, 'hit '.repeat(ranks(draws).length));
    expect(seen.round.boxes[0].hands[0]).toMatchObject({ total: 12, soft: false, inPlay: true });
  });

  test.each([
    ['a soft 19 beats 17', 'A A', '10 7', 'A 6', 'hit hit stand', 100],
    ['the dealer draws again on 4, A, 7', '10 9', '4 A', '7 8', 'stand', -100],
    ['the dealer draws on 16, although ahead', '10 5', '10 6', '9', 'stand', 100],
    ['the dealer stands on soft 17', '10 8', '6 A', '', 'stand', 100],
    ['20 against 20 returns the stake', 'K Q', '10 J', '', 'stand', 0],
    ['a bust loses before the dealer can bust', '10 6', '10 6', 'K', 'hit', -100],
    ['21 stands by itself', '10 6', '10 K', '5', 'hit', 100],
  ])('%s', (_name, own, dealer, draws, moves, gain) => {
    expect(stacked(variant, own, dealer, draws, moves)).toMatchObject({
      gain,
      state: { round: { phase: 'settled' } },
    });
  });
});

test.each([
  ['classica', 'A, K pushes against 7, 7, 7', 'A K', '7 7', '7', '', 0],
  ['classica', 'the dealer does not peek', '10 5', 'A K', '6', 'hit', 0],
  ['cassino', 'blackjack pays 3 to 2', 'A K', '7 7', '', '', 150],
  ['cassino', 'the dealer peeks under a ten', '10 9', 'K A', '', '', -100],
  ['cassino', 'two blackjacks push', 'A K', 'A Q', '', 'decline', 0],
  ['cassino', 'a doubled 21 pushes against a drawn 21', '6 5', '10 6', 'K 5', 'double', 0],
  ['cassino', 'split hands: a bust and a push', '9 9', '10 9', '7 10 K', 'split hit stand', -100],
  ['cassino', 'split aces get one card, and a king pays 1 to 1', 'A A', '10 9', 'K A', 'split', 0],
  ['cassino', 'doubling after a split', '4 4', '10 7', '7 10 9', 'split double stand', 100],
  ['cassino', 'insurance evens a blackjack out', '10 9', 'A K', '', 'insure', 0],
  ['cassino', 'insurance is lost without one', '10 9', 'A 7', '', 'insure stand', 50],
  ['cassino', 'surrender returns half', '10 6', '10 6', '', 'surrender', -50],
] as const)('%s: %s', (variant, _name, own, dealer, draws, moves, gain) => {
  expect(stacked(variant, own, dealer, draws, moves)).toMatchObject({
    gain,
    state: { round: { phase: 'settled' } },
  });
});

test.each([
  ['6, 6, A', '6 6', 'A', 'hit', 1000, 'stand hit'],
  ['too few chips', '8 8', '', '', 190, 'stand hit surrender'],
  ['equal values', 'K 10', '', '', 1000, 'stand hit double split surrender'],
  ['four hands', '8 8', '8 8 8 8 8 8', 'split split split', 1000, 'stand hit double'],
])('the moves offered with %s', (_name, own, draws, moves, chips, offered) => {
  const { state, seen } = stacked('cassino', own, '9 9', draws, moves, { chips });
  expect(seen.choices.join(' ')).toBe(offered);
  for (const type of ['double', 'split', 'surrender'] as const)
    expect(play(state, 0, { type }).ok).toBe(offered.includes(type));
});

test('a blackjack on a bet of 10 wins 15', () => {
  expect(stacked('cassino', 'A K', '9 9', '', '', { bet: 10 }).gain).toBe(15);
});

test('each bad bet has its reason', () => {
  expect([Number.NaN, 0, 510, 25, 10.5, 300, 200].map((bet) => betFault(bet, 200))).toEqual([
    'bet-not-a-number',
    'bet-too-low',
    'bet-too-high',
    'bet-off-step',
    'bet-off-step',
    'bet-over-chips',
    null,
  ]);
});

test('only a broke seat starts afresh', () => {
  const { state } = stacked('classica', '10 7', '10 9', '', 'stand', { chips: 100 });
  const afresh = play(state, 0, { type: 'restart' }).state;
  expect(afresh.seats[0]).toMatchObject({ chips: 1000, tally: { restarts: 1 } });
  expect(play(afresh, 0, { type: 'restart' }).ok).toBe(false);
});

test('training judges a decision by the advice before it', () => {
  let state = play(start({ variant: 'classica', seats: seatsOf(1) }, SECRET), 0, {
    type: 'training',
    on: true,
  }).state;
  while (!roundUnderWay(state)) state = play(state, 0, { type: 'bet', amount: 100 }).state;
  const [best, worst] = adviceFor(state, 0).options;
  expect(playCoached(state, 0, { type: worst.choice }).state.seats[0]).toMatchObject({
    verdict: { best: best.choice, cost: (best.value - worst.value) * 100 },
    tally: { judged: 1, right: 0 },
  });
});

describe('any game', () => {
  /** Every state along the way, each pick choosing one of the waiting seat's legal moves. */
  function* statesOf(variant: Variant, seats: number, secret: string, picks: number[]): Generator<State> {
    let state = start({ variant, seats: seatsOf(seats) }, secret);
    for (const pick of picks) {
      const [seat] = waitingFor(state);
      const { choices, me } = view(state, seat);
      const between: Move = me.chips < 50 ? { type: 'pass' } : { type: 'bet', amount: 10 * (1 + (pick % 5)) };
      const before = JSON.stringify(state);
      const result = play(
        state,
        seat,
        choices.length > 0 ? { type: choices[pick % choices.length] } : between,
      );
      expect(JSON.stringify(state)).toBe(before);
      state = result.state;
      yield state;
    }
  }
  const games = fc.tuple(
    fc.constantFrom(...VARIANTS),
    fc.integer({ min: 1, max: 7 }),
    fc.stringMatching(/^[\da-f]{64}$/),
    fc.array(fc.nat(), { minLength: 150, maxLength: 200 }),
  );
  const cardsOn = ({ round }: State) => [
    ...round.dealer,
    ...round.boxes.flatMap(({ hands }) => hands.flatMap(({ cards }) => cards)),
  ];

  test('conserves chips and cards, and can be stored', () => {
    fc.assert(
      fc.property(games, (game) => {
        for (const state of statesOf(...game)) {
          const staked = roundUnderWay(state)?.boxes.reduce((sum, box) => sum + boxStake(box), 0) ?? 0;
          expect(state.seats.reduce((sum, { chips }) => sum + chips, staked + state.reserve)).toBe(
            1000 * game[1],
          );
          expect(blackjackRecord.schema.safeParse(state).success).toBe(true);
          if (!state.round) continue;
          const shoe = state.shoe.dealt > 0 ? state.shoe : state.retired[0];
          expect(cardsOn(state).sort()).toEqual(dealingOrder(shoe, shoe.dealt).slice(shoe.discards).sort());
          expect(state.shoe.discards).toBeLessThanOrEqual(156);
        }
      }),
      { numRuns: 25 },
    );
  });

  test('shows a view that does not depend on the hole card, and holds no live seed', () => {
    fc.assert(
      fc.property(games, fc.nat(51), (game, hole) => {
        for (const state of statesOf(...game)) {
          const seen = JSON.stringify(view(state, 0));
          expect(seen).not.toMatch(new RegExp(`${state.secret}|${state.shoe.seed}`));
          if (!roundUnderWay(state)) continue;
          expect(
            JSON.stringify(
              view({ ...state, round: { ...state.round, dealer: [state.round.dealer[0], hole] } }, 0),
            ),
          ).toBe(seen);
        }
      }),
      { numRuns: 15 },
    );
  });

  test('refills a shoe that runs out from the discards, then retires it', () => {
    let state = start({ variant: 'classica', seats: seatsOf(7) }, SECRET);
    state.shoe.dealt = 200;
    for (const { id } of state.seats) state = play(state, id, { type: 'bet', amount: 10 }).state;
    expect(view(state, 0).shoe).toMatchObject({ refilled: true, left: 192 });
    const all = [...cardsOn(state), ...dealingOrder(state.shoe, 408).slice(state.shoe.dealt)];
    expect(all.sort()).toEqual(newDecks(4).sort());
    while (roundUnderWay(state)) state = play(state, waitingFor(state)[0], { type: 'stand' }).state;
    expect(view(state, 0)).toMatchObject({
      shoe: { justShuffled: true, left: 208 },
      retired: [{ number: 1 }],
    });
  });
});
