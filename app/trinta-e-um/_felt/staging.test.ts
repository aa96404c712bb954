import { expect, test } from 'vitest';
import { areaInRing } from './staging';

const ring = (seats: number) => Array.from({ length: seats }, (_, after) => areaInRing(after, seats));

test('seats go clockwise from the bottom, each in a place of its own and none on the pile', () => {
  expect(ring(4)).toEqual(['3/2', '2/1', '1/2', '2/3']);
  for (let seats = 2; seats <= 10; seats++) expect(new Set([...ring(seats), '2/2']).size).toBe(seats + 1);
});
