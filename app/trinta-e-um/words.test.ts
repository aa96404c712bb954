import { expect, test } from 'vitest';
import { finishHeadline, raceText } from './words';

const seatsWith = (...points: number[]) =>
  points.map((score, id) => ({ id, name: ['Ana', 'Bia'][id], points: score }));
const playing = { round: 9, phase: 'playing', target: 10, finish: null, me: 0, winners: [], shown: [] };
const tie = {
  ...playing,
  phase: 'showdown',
  seats: seatsWith(10, 10),
  winners: [[0, 1]],
  finish: { round: 9, seats: [0, 1] },
  shown: seatsWith(0, 0).map(({ id, name }) => ({ seat: id, name, total: 31 })),
};

test.each([
  [{ seats: seatsWith(6, 6) }, 'Vence quem fizer 10 pontos'],
  [{ seats: seatsWith(6, 8) }, '★ Bia pode vencer nesta rodada'],
  // Whoever drew the last card has yet to see the result.
  [tie, '★ Você e Bia podem vencer nesta rodada'],
  [{ seats: seatsWith(8, 10), finish: { round: 8, seats: [1] } }, 'Prorrogação · Bia bateu a meta'],
  [{ seats: seatsWith(8, 8), target: null }, null],
])('the race line, case %#', (view, text) => {
  expect(raceText({ ...playing, ...view })).toBe(text);
});

test('two who reach the target together share the win', () => {
  expect(finishHeadline(tie)).toMatchObject({
    title: '🏆 Vitória dividida!',
    detail: 'Você e Bia chegaram juntos aos 10 pontos.',
  });
});
