import { expect, test } from 'vitest';
import { bestStreak, streakOn } from '@/lib/games/streak';
import { addDays } from '../../calendar/day';
import { cardText } from '../../cards/card';
import { challengeQuestion, LEVEL_MARGINS, levelOf } from './challenge';
import { answerNext, mergeLogs, NO_CHALLENGES, RUNS_KEPT, TRIES_KEPT } from './challenge-log';
import { answer, marginOf, questionAt, SPOTS } from './question';
import { spotKey } from './spot';

const DAY = '2026-12-25';
const questionsOn = (day: string) => Array.from({ length: 10 }, (_, nth) => challengeQuestion(day, nth));

test("in every cell, the best move for the hand that is dealt is the chart's", () => {
  const apart = SPOTS.filter((spot) => {
    const { best, chart } = answer(questionAt(spot, 'any'), 'stand').verdict;
    return best !== chart;
  });
  expect(apart.map(spotKey)).toEqual([]);
});

test('each day has ten different cells, of all kinds, ever closer and never in doubt', () => {
  const days = Array.from({ length: 40 }, (_, nth) => questionsOn(addDays(DAY, nth)));
  for (const questions of days) {
    expect(new Set(questions.map(({ spot }) => spotKey(spot))).size).toBe(10);
    expect(new Set(questions.map(({ spot }) => spot.kind)).size).toBe(3);
    for (const [nth, question] of questions.entries()) {
      expect(marginOf(question)).toBeGreaterThanOrEqual(LEVEL_MARGINS[levelOf(nth)]);
      expect(marginOf(question)).toBeLessThan(LEVEL_MARGINS[levelOf(nth) - 1] ?? 2);
    }
  }
  expect(new Set(days.map((questions) => questions.map(({ spot }) => spotKey(spot)).join())).size).toBe(40);
}, 30_000);

test("a day's hands never change", () => {
  expect(
    questionsOn(DAY)
      .map(({ hand, up }) => [...hand, up].map(cardText).join(''))
      .join(' '),
  ).toMatchInlineSnapshot(`"2♣6♥8♥ 8♥8♣4♣ 6♦A♠9♦ 2♥6♠2♣ 3♦3♥4♠ 3♦A♠2♣ J♣4♣2♣ 3♦3♥3♠ A♣2♠4♥ 2♦7♥3♣"`);
});

const logOf = (days: string[], answers = 'SSSSSSSSSS', startedAt = 0) =>
  mergeLogs(NO_CHALLENGES, {
    tries: Object.fromEntries(days.map((day) => [day, { startedAt, answers }])),
    runs: [],
  });

test('of two tries the earlier stands, whichever device is kept', () => {
  const [early, late] = [logOf([DAY], 'shd', 1), logOf([DAY], 'HHHHHHHHHH', 2)];
  expect(mergeLogs(early, late).tries[DAY].answers).toBe('shdHHHHHHH');
  expect(mergeLogs(late, early)).toEqual(mergeLogs(early, late));
  expect(answerNext(late, DAY, 'hit', 3)).toBeNull();
});

test('streaks unite, outlast the tries that are kept, and are bounded', () => {
  const ago = (count: number, step: number, from: number) =>
    Array.from({ length: count }, (_, nth) => addDays(DAY, -from - nth * step));
  const log = mergeLogs(logOf(ago(50, 2, 0)), logOf(ago(50, 2, 1)));
  expect([0, 1, 2].map((later) => streakOn(log.runs, addDays(DAY, later)))).toEqual([100, 100, 0]);
  expect(Object.keys(log.tries)).toHaveLength(TRIES_KEPT);
  const patchy = mergeLogs(log, logOf(ago(60, 2, -200)));
  expect([bestStreak(patchy.runs), patchy.runs.length]).toEqual([100, RUNS_KEPT + 1]);
});
