import { expect, test } from 'vitest';
import { HAND_MOVES } from '../rules/rules';
import { CHARTS, chartMove, UP_CARDS } from './chart';
import cassino from './fixtures/cassino.json';
import classica from './fixtures/classica.json';

const nameOf = (value) => (value === 1 ? 'A' : String(value));
const asText = (rows) => Object.fromEntries(rows.map(({ row, cells }) => [nameOf(row), cells.join(' ')]));

test.each([
  ['classica', classica],
  ['cassino', cassino],
])('the %s chart is the reference chart', (variant, { chart }) => {
  const { columns, legend: _, ...sections } = chart;
  expect(UP_CARDS.map(nameOf).join(' ')).toBe(columns);
  expect(
    Object.fromEntries(Object.entries(CHARTS[variant]).map(([name, rows]) => [name, asText(rows)])),
  ).toEqual(sections);
});

const PLAIN = ['stand', 'hit'];
const UNPAIRED = [...PLAIN, 'double', 'surrender'];

test.each([
  ['classica', [10, 6], 10, PLAIN, 'hit'],
  ['classica', [1, 7], 8, PLAIN, 'stand'],
  ['classica', [1, 7], 1, PLAIN, 'hit'],
  ['classica', [1, 1], 6, PLAIN, 'hit'],
  ['cassino', [10, 6], 10, UNPAIRED, 'surrender'],
  ['cassino', [10, 2, 4], 10, PLAIN, 'hit'],
  ['cassino', [6, 5], 6, UNPAIRED, 'double'],
  ['cassino', [6, 5], 6, PLAIN, 'hit'],
  ['cassino', [1, 7], 4, UNPAIRED, 'double'],
  ['cassino', [1, 3, 4], 4, PLAIN, 'stand'],
  ['cassino', [8, 8], 10, HAND_MOVES, 'split'],
  ['cassino', [8, 8], 10, UNPAIRED, 'surrender'],
  ['cassino', [1, 1], 1, HAND_MOVES, 'split'],
  ['cassino', [5, 5], 6, HAND_MOVES, 'double'],
  ['cassino', [10, 10], 6, HAND_MOVES, 'stand'],
])('at %s, %j against %i with %j is a %s', (variant, hand, up, legalMoves, move) => {
  expect(chartMove(variant, hand, up, legalMoves)).toBe(move);
});
