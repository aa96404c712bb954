import { expect, test } from 'vitest';
import { costText, expectation } from './words';

test('averages are told in whole chips', () => {
  expect([13.04, -54.6, -0.4].map(expectation)).toEqual(['ganha 13', 'perde 55', 'fica igual']);
  expect([0.02, 1.2, 5.3].map(costText)).toEqual(['menos de 1 ficha', '1 ficha', '5 fichas']);
});
