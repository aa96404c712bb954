import { expect, test } from 'vitest';
import { readValues } from '../../cards/card';
import { adviseFresh } from './coach';
import cassino from './fixtures/cassino.json';
import classica from './fixtures/classica.json';

test.each([
  ['classica', classica],
  ['cassino', cassino],
] as const)("the calculator gives every reference case's moves and values: %s", (variant, { cases }) => {
  for (const { hand, up, ev, best } of cases) {
    const options = adviseFresh(variant, readValues(hand.join()), readValues(up)[0]);
    expect(options.map(({ choice }) => choice).sort()).toEqual(Object.keys(ev).sort());
    expect(options[0].choice).toBe(best);
    for (const { choice, value } of options)
      expect(Math.abs(value - ev[choice])).toBeLessThan(choice === 'split' ? 0.01 : 1e-6);
  }
});
