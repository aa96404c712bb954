import fc from 'fast-check';
import { expect, test } from 'vitest';
import { namesOrCount } from '@/app/_site/text/names';
import { nameParts } from './name-parts';

test.each([
  [['Ana', 'Bia'], 'Ana'],
  [['Maria Eduarda Santos', 'Maria Eduarda Soares'], 'Maria Eduarda |Santos'],
  [['Maria Eduarda Santos', 'Maria Eduarda Soares', 'Maria Clara'], 'Maria |Eduarda |Santos'],
  [['Maria A. dos Santos', 'Maria B. dos Santos'], 'Maria |A. dos Santos'],
  [['WWWWWWWWWWWWWWWWWWW1', 'WWWWWWWWWWWWWWWWWWW2'], 'WWWWWWWWWWWWWWWWWWW|1'],
  [['Maria Eduarda', 'Maria Eduarda Santos'], 'Maria Eduarda'],
  [['Família👩‍👩‍👧', 'Família👩‍👩‍👦'], 'Família|👩‍👩‍👧'],
])('the first of %j is cut as %s', (names, cut) => {
  expect(nameParts(names[0], names).join('|')).toBe(cut);
});

test('the parts always spell the whole name', () => {
  const name = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\u0301', '\u200d', '👩'), minLength: 1 });
  fc.assert(
    fc.property(fc.array(name, { minLength: 1 }), (names) => {
      for (const one of names) expect(nameParts(one, names).join('')).toBe(one);
    }),
  );
});

test('a list too long for the felt becomes a count', () => {
  expect(namesOrCount(['Ana', 'Bia', 'Caio'])).toBe('Ana, Bia e Caio');
  expect(namesOrCount(['A', 'B', 'C'].map((letter) => letter.repeat(20)))).toBe('3 jogadores');
});
