import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandOnPhone, phoneView } from '../../cards/phone';
import { trintaEUm } from '../card-game';
import { type Move, pileOf, play, start, stop, waitingFor } from './game';
import { totalOf } from './rules';
import { matchSchema, type State } from './state';
import { view } from './view';

const SECRET = '31'.repeat(32);
const seatsOf = (bots) => bots.map((bot, id) => ({ id, name: `P${id}`, bot }));
const moveOf = (pick: number): Move => (pick === 3 ? { type: 'keep' } : { type: 'swap', index: pick });

test.each([
  [[1, 10, 10], 31],
  [[1, 1, 9], 31],
  [[1, 1, 10], 22],
  [[1, 1, 1], 23],
])('%j is %i', (values, total) => {
  expect(totalOf(values)).toBe(total);
});

const matches = fc.tuple(
  fc.array(fc.constantFrom(null, null, 'easy', 'strong'), { minLength: 2, maxLength: 10 }),
  fc.stringMatching(/^[\da-f]{64}$/),
  fc.array(fc.nat(3), { minLength: 30, maxLength: 40 }),
);

function* statesOf(bots, secret: string, picks: number[]): Generator<State> {
  let state = start({ seats: seatsOf(bots), drawOrder: picks[0] === 0 }, secret);
  for (const pick of picks) {
    yield state;
    const [turn] = waitingFor(state);
    state = (turn === undefined ? play(state, 0, { type: 'next-round' }) : play(state, turn, moveOf(pick)))
      .state;
  }
}

test('hands and discards are exactly the top of the pile, and the best totals score 2', () => {
  fc.assert(
    fc.property(matches, (match) => {
      const points = match[0].map(() => 0);
      for (const state of statesOf(...match)) {
        const out = state.hands.flatMap(({ cards, swap }) => [...cards, ...(swap ? [swap.discard] : [])]);
        expect(out.sort()).toEqual(pileOf(state, state.hands.length).slice(0, out.length).sort());
        const { shown } = view(state, null);
        for (const { seat, total } of shown)
          if (shown.every((other) => other.total <= total)) points[seat] += 2;
        for (const seat of state.seats) expect(seat.points).toBe(points[seat.id]);
        expect(matchSchema.safeParse(state).success && state.winners.length <= 20).toBe(true);
      }
    }),
    { numRuns: 40 },
  );
});

test('nobody swaps twice, out of turn, or a card that they do not have', () => {
  fc.assert(
    fc.property(matches, (match) => {
      for (const state of statesOf(...match)) {
        const next = state.hands.find(({ decided }) => !decided)?.seat;
        for (const { id } of state.seats) expect(play(state, id, moveOf(0)).ok).toBe(id === next);
        for (const index of [-1, 3, 0.5]) expect(play(state, next, { type: 'swap', index }).ok).toBe(false);
        expect(play(state, 0, { type: 'next-round' }).ok).toBe(next === undefined);
      }
    }),
    { numRuns: 20 },
  );
});

test("before the showdown no view depends on another's hand, swap or the pile", () => {
  fc.assert(
    fc.property(matches, fc.option(fc.nat(9)), (match, viewer) => {
      for (const state of statesOf(...match)) {
        if (state.phase !== 'playing') continue;
        const hands = state.hands.map((hand) =>
          hand.seat === viewer
            ? hand
            : { ...hand, cards: [1, 2, 3], swap: hand.swap ? null : { index: 0, discard: 4 } },
        );
        expect(view({ ...state, hands, secret: SECRET }, viewer)).toEqual(view(state, viewer));
      }
    }),
    { numRuns: 40 },
  );
});

test('a round that is cut short does not count, and its hands stay hidden', () => {
  const first = play(start({ seats: seatsOf([null, 'strong']) }, SECRET), 0, moveOf(3)).state;
  const stopped = stop(play(first, 0, { type: 'next-round' }).state);
  expect(view(stopped, null)).toEqual(view(first, null));
  expect(stopped.seats).toEqual(first.seats);
});

test('around one phone, cards show only between taking it and passing it on', () => {
  let saved = {
    decisions: 0,
    playedAt: 0,
    state: start({ seats: seatsOf([null, 'easy', null]) }, SECRET),
    holder: null,
    isStopped: false,
    solo: null,
  };
  const move = (pick: number) => ({ type: 'move', read: () => moveOf(pick) });
  const press = (given) =>
    commandOnPhone(trintaEUm, saved, { ...given, decisions: saved.decisions }, { seed: SECRET, now: 0 });
  expect(press(move(0)).ok).toBe(false);
  const seen = [{ type: 'look' }, move(3), { type: 'look' }, move(1), { type: 'pass-on' }].map((given) => {
    saved = press(given).state;
    const { passing, match } = phoneView(trintaEUm, saved);
    return [passing, match.view.own?.seat];
  });
  expect(seen).toEqual([
    ['open', 0],
    ['cover', undefined],
    ['open', 2],
    ['drawn', 2],
    ['open', undefined],
  ]);
});
