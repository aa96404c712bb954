import { expect, test } from 'vitest';
import { raceText, showdownHeadline } from './words';

const seatsWith = (...points: number[]) =>
  points.map((score, id) => ({ id, name: ['Ana', 'Bia'][id], points: score }));
const playing = { round: 9, phase: 'playing', target: 10, me: 0, winners: [], shown: [] };
const tie = {
  ...playing,
  phase: 'showdown',
  seats: seatsWith(10, 10),
  winners: [[0, 1]],

  shown: seatsWith(0, 0).map(({ id, name }) => ({ seat: id, name, total: 31 })),
};

test.each([
  [{ seats: seatsWith(6, 6) }, 'Vence quem fizer 10 pontos'],
  [{ seats: seatsWith(6, 8) }, '★ Bia pode vencer nesta rodada'],
  // Whoever drew the last card has yet to see the result.
  [tie, '★ Você e Bia podem vencer nesta rodada'],
  [{ seats: seatsWith(8, 8), target: null }, null],
])('the race line, case %#', (view, text) => {
  expect(raceText({ ...playing, ...view })).toBe(text);
});

test('a bot that wins alone says its line, and a person of the same name does not', () => {
  const shown = [{ seat: 1, name: 'Robô Onça', cards: [0, 9, 10], total: 31 }];
  expect(
    ['strong', null].map((bot) => showdownHeadline(shown, { me: 0, seats: [{ id: 1, bot }] }).detail),
  ).toEqual(['+2 pontos · 🐆 “Esperei a hora do bote.”', '+2 pontos']);
});
