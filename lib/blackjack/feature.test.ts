import { expect, test } from 'vitest';
import { FEATURES } from '@/lib/features';
import { phoneGameField } from '../cards/feature';
import { mergedFields } from '../player/merge-steps';
import { withChanges } from '../store/store';
import { blackjack } from './card-game';
import { NO_PRACTICE, owedSpots } from './coach/drill';
import { spotKey } from './coach/spot';
import { PRACTICE, studiesIn } from './feature';

const [LEARNT, OTHER] = ['h16v10', 'h12v4'];

function gameWith(misses: Record<string, number>) {
  const state = blackjack.start(blackjack.soloSeats, { variant: 'cassino' }, 'a'.repeat(64));
  const cassino = Object.fromEntries(
    Object.entries(misses).map(([key, tries]) => [key, { tries, right: 0 }]),
  );
  const seats = [{ ...state.seats[0], notebook: { mistakes: [], marks: { classica: {}, cassino } } }];
  return phoneGameField(blackjack).set({
    decisions: 1,
    playedAt: 0,
    holder: null,
    isStopped: false,
    solo: null,
    state: { ...state, seats },
  });
}

/** Missed once at the felt, and since learnt. */
const learner = {
  ...gameWith({ [LEARNT]: 1 }),
  ...PRACTICE.set({
    ...NO_PRACTICE,
    studies: { [LEARNT]: { tries: 3, right: 3, owed: 0, due: 0, feltMisses: 1 } },
  }),
};

const merged = (kept, joining, pick) =>
  withChanges(kept, mergedFields(FEATURES, kept, joining, { blackjack: pick }));

function owed(fields) {
  const { practice, felt } = studiesIn(fields);
  return owedSpots(practice, felt).map(spotKey).sort();
}

test.each(['kept', 'joining'])('with the %s game, a merge owes just what either device did', (pick) => {
  const [one, other] = [gameWith({ [LEARNT]: 1 }), gameWith({ [OTHER]: 1 })];
  expect(owed(merged(one, other, pick))).toEqual([OTHER, LEARNT]);
  expect(owed(merged(learner, one, pick))).toEqual([LEARNT]);
  expect(owed(merged(learner, other, pick))).toEqual([OTHER]);
  expect(owed(merged(other, learner, pick))).toEqual([OTHER]);
});

test('a new miss comes back after the game that counted the old ones was dropped', () => {
  const after = merged(learner, gameWith({}), 'joining');
  expect(owed(after)).toEqual([]);
  expect(owed({ ...after, ...gameWith({ [LEARNT]: 1 }) })).toEqual([LEARNT]);
});

test("a new first seat's miss is not hidden by the last one's greater count", () => {
  const studies = { [LEARNT]: { tries: 3, right: 3, owed: 0, due: 0, feltMisses: 2 } };
  expect(owed({ ...PRACTICE.set({ ...NO_PRACTICE, studies }), ...gameWith({ [LEARNT]: 1 }) })).toEqual([
    LEARNT,
  ]);
});
