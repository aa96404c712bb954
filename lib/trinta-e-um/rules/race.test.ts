import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nthSeed } from '../../cards/shuffle';
import { fromEnvelope } from '../../store/record';
import { play, scoreOf, start, waitingFor } from './game';
import { contenders } from './rules';
import { trintaRecord } from './state';
import { seatsAfterPrevious, view } from './view';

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

test('the match ends when the target is reached, by those announced as able to', () => {
  let ties = 0;
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 6 }), seeds, (count, seed) => {
      let state = start({ seats: people(count), atOnce: true, target: 4 }, seed);
      for (;;) {
        const announced = contenders(state.seats, 4).map(({ id }) => id);
        state = allKeep(state);
        const there = state.seats.filter(({ points }) => points >= 4).map(({ id }) => id);
        expect(state.phase).toBe(there.length > 0 ? 'ended' : 'showdown');
        expect(announced).toEqual(expect.arrayContaining(there));
        ties += Number(there.length > 1);
        if (there.length > 0) break;
        state = play(state, 0, { type: 'next-round' }).state;
      }
      expect(play(state, 0, { type: 'next-round' }).refusal).toBe('not-allowed');
    }),
    { numRuns: 150, seed: 31 },
  );
  expect(ties).toBeGreaterThan(0);
});

test('a stored match is over if its race was just won, and carries on with no target if it is in overtime', () => {
  const second = allKeep(
    play(allKeep(start({ seats: people(2), atOnce: true }, nthSeed('race', 0))), 0, { type: 'next-round' })
      .state,
  );
  const opened = (round) =>
    fromEnvelope(trintaRecord, {
      v: 2,
      data: { ...second, target: 4, rematchTarget: 4, finish: round && { round, seats: [0] } },
    });
  expect([null, 2, 1].map(opened)).toEqual([
    { ...second, target: 4, rematchTarget: 4 },
    { ...second, target: 4, rematchTarget: 4, phase: 'ended' },
    { ...second, target: null, rematchTarget: 4 },
  ]);
  expect(allKeep(play(opened(1), 0, { type: 'next-round' }).state)).toMatchObject({
    phase: 'showdown',
    round: 3,
  });
});

test('the round before is shown with the points that it left', () => {
  const first = allKeep(start({ seats: people(3), atOnce: true }, nthSeed('race', 1)));
  const dealt = play(first, 0, { type: 'next-round' }).state;
  for (const state of [dealt, allKeep(dealt)]) {
    expect(seatsAfterPrevious(view(state, null), state.seats.map(scoreOf))).toEqual(
      first.seats.map(({ id, points }) => ({ id, points })),
    );
  }
});
