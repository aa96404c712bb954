import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choicesOf, play, repeatedBet, roundUnderWay, start, waitingFor } from './game';
import { VARIANTS } from './rules';
import { bestRun, isNewBest, NO_RUNS, runsAfter, runsAtDeal, winsIn } from './run';
import { blackjackRecord } from './schema';

const GAINS = { w: 10, t: 0, l: -10 };
const after = (hands: string) =>
  [...hands.replaceAll(' ', '')].reduce((runs, hand) => runsAfter(runsAtDeal(runs), GAINS[hand]), NO_RUNS);

test.each([
  ['wwwwwwwww', 0, false],
  ['wwwtllllll', 3, true],
  ['wwwtllllll w', 3, false],
  ['wwwtllllll lllllllwww', 3, false],
  ['wwwtllllll llllllwwww', 4, true],
  ['wwwtllllll llllllllll wwwww', 3, false],
  ['tttttlllll', 0, false],
])('after "%s" the best run has %i wins', (hands, wins, isNew) => {
  const runs = after(hands);
  expect([winsIn(bestRun(runs)), isNewBest(runs)]).toEqual([wins, isNew]);
});

/** Every seat has ample chips, and takes the last choice on offer, so that hands are doubled, split and insured. */
function played(variant, secret, seatCount, stakes) {
  const seats = Array.from({ length: seatCount }, (_, id) => ({ id, name: '', bot: null, stack: 1e6 }));
  let state = start({ variant, seats }, String(secret).padStart(64, '0'));
  for (const amount of stakes) {
    for (const { id } of seats) state = play(state, id, { type: 'bet', amount }).state;
    while (roundUnderWay(state)) {
      const [id] = waitingFor(state);
      const choices = choicesOf(state, state.seats[id]).filter((choice) => choice !== 'surrender');
      const type = choices.at(-1) === 'hit' ? 'stand' : choices.at(-1);
      state = play(state, id, { type }).state;
    }
  }
  return state;
}

test('the same cards make the same runs whatever is staked', () => {
  const stakes = fc.array(fc.constantFrom(10, 30, 500), { minLength: 1, maxLength: 25 });
  fc.assert(
    fc.property(fc.constantFrom(...VARIANTS), fc.nat(), stakes, (variant, secret, stakes) => {
      const state = played(variant, secret, 1, stakes);
      const { runs, tally } = state.seats[0];
      const flat = stakes.map(() => 10);
      expect(runs).toEqual(played(variant, secret, 1, flat).seats[0].runs);
      expect(runs.current).toHaveLength(stakes.length % 10 || 10);
      if (stakes.length <= 10) expect(winsIn(runs.current)).toBe(tally.wins);
      expect(blackjackRecord.schema.parse(state)).toEqual(state);
    }),
    { numRuns: 30 },
  );
});

test('a round in company is part of no run', () => {
  expect(played('classica', 1, 2, [10]).seats.map(({ runs }) => runs)).toEqual([NO_RUNS, NO_RUNS]);
});

test.each([
  [1000, 200, 200],
  [75, 200, 70],
  [5, 200, 0],
])('with %i chips a last bet of %i is repeated as %i', (chips, lastBet, stake) => {
  expect(repeatedBet({ chips, lastBet })).toBe(stake);
});
