import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nthSeed } from '../../cards/shuffle';
import { play, start, waitingFor } from './game';
import { contenders } from './rules';
import { trintaRecord } from './state';
import { finishingHands, openTarget, view } from './view';

const people = (count: number) =>
  Array.from({ length: count }, (_, id) => ({ id, name: `P${id}`, bot: null }));
const seeds = fc.nat().map((nth) => nthSeed('race', nth));
const moveOf = (pick: number) => (pick === 3 ? { type: 'keep' } : { type: 'swap', index: pick });
const allKeep = (state) => waitingFor(state).reduce((at, seat) => play(at, seat, moveOf(3)).state, state);
const choices = fc.array(fc.tuple(fc.nat(3), fc.nat()), { minLength: 2, maxLength: 10 });

test("choosing at once, a hand depends on neither the order of the taps nor another's choice", () => {
  fc.assert(
    fc.property(choices, seeds, (chosen, seed) => {
      const dealt = start({ seats: people(chosen.length), atOnce: true }, seed);
      const choose = (state, seat) => play(state, seat, moveOf(chosen[seat][0])).state;
      const seats = waitingFor(dealt);
      const ended = seats.reduce(choose, dealt);
      expect(ended.phase).toBe('showdown');
      expect(seats.toSorted((a, b) => chosen[a][1] - chosen[b][1]).reduce(choose, dealt)).toEqual(ended);
      for (const seat of seats) {
        const first = choose(dealt, seat);
        expect(first.hands[seat]).toEqual(ended.hands[seat]);
        expect(play(first, seat, moveOf(0)).refusal).toBe('not-your-turn');
      }
    }),
    { numRuns: 40 },
  );
});

test('the race is won once, by those announced as able to, and play may go on', () => {
  let ties = 0;
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 6 }), seeds, (count, seed) => {
      let state = start({ seats: people(count), atOnce: true, target: 4 }, seed);
      for (;;) {
        const announced = contenders(state.seats, 4).map(({ id }) => id);
        state = allKeep(state);
        const there = state.seats.filter(({ points }) => points >= 4).map(({ id }) => id);
        expect(finishingHands(view(state, null)).map(({ seat }) => seat)).toEqual(there);
        expect(announced).toEqual(expect.arrayContaining(there));
        if (there.length > 0) break;
        state = play(state, 0, { type: 'next-round' }).state;
      }
      ties += Number(state.finish.seats.length > 1);
      const later = allKeep(play(state, 0, { type: 'next-round' }).state);
      expect(later.finish).toEqual(state.finish);
      expect([openTarget(view(later, 0)), finishingHands(view(later, 0))]).toEqual([null, []]);
      const rematch = play(play(later, 0, { type: 'end' }).state, 0, { type: 'rematch' }).state;
      expect(rematch).toMatchObject({ target: 4, finish: null, atOnce: true });
    }),
    { numRuns: 150, seed: 31 },
  );
  expect(ties).toBeGreaterThan(0);
});

test('a match with no target has none in its rematch, unless it was stored before there were any', () => {
  const ended = play(allKeep(start({ seats: people(2), atOnce: true }, nthSeed('race', 0))), 0, {
    type: 'end',
  }).state;
  const rematches = [ended, trintaRecord.upgrades[0](ended)].map(
    (state) => play(state, 0, { type: 'rematch' }).state,
  );
  expect(rematches.map(({ target }) => target)).toEqual([null, 10]);
});
