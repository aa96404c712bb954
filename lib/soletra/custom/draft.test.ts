import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bankWords, everydayHives, everydayWords } from '../words/bank';
import { draftPuzzle } from './draft';
import { bestHives } from './lesson';
import { isPlayable } from './word-list';

const draft = (text, letters = 'agtosre') => draftPuzzle(text, { letters });
const shown = ({ proposals }) =>
  proposals.map(({ kind, own, written, leftOut }) => [kind, own, written.clues, leftOut]);
const LESSON = [
  'chuva',
  'carro',
  'vaca',
  'planeta',
  'sol',
  'nuvem',
  'vento',
  'trovão',
  'neve',
  'guarda-chuva',
];

test.each([
  LESSON.join('\n'),
  LESSON.join(', '),
  `Escola Sol\nSexto ano\nPalavra;Dica\n${LESSON.join(';\n')}`,
  `Palavras da aula\n${LESSON.map((word, at) => `${at + 1}. ${word}`).join('\n')}`,
])('the lesson %j is offered three hives, filled from the bank', (text) => {
  const { status, proposals } = draft(text, '');
  expect([status, proposals.length]).toEqual(['lesson', 3]);
  for (const { own, leftOut, written } of proposals) {
    expect([...own, ...leftOut].sort()).toEqual(LESSON.toSorted());
    expect(written.words).toEqual(expect.arrayContaining(own));
    expect(written.words.length).toBeGreaterThan(own.length);
    expect(written.leftOver.split('\n')).toEqual(leftOut.filter((word) => !/sol|-/.test(word)));
  }
});

test('no hive holds more of a list than the first that is offered', () => {
  const pool = ['aeiorst', 'ocmnaed', 'açrospe'].flatMap(everydayWords);
  const hives = everydayHives().flatMap((set) => [...set].map((centre) => centre + set.replace(centre, '')));
  fc.assert(
    fc.property(fc.uniqueArray(fc.constantFrom(...pool), { minLength: 4, maxLength: 6 }), (words) => {
      const held = (letters) => words.filter((word) => isPlayable(letters, word));
      const [best] = bestHives(words);
      expect(best.words).toEqual(held(best.letters));
      expect(best.words).toHaveLength(Math.max(...hives.map((letters) => held(letters).length)));
    }),
    { numRuns: 3 },
  );
});

test('a second word that could be a clue is asked about', () => {
  expect(shown(draft('arara, garça\ntora, tatu'))).toEqual([
    [
      'clue',
      ['arara', 'tora'],
      [
        ['arara', 'garça'],
        ['tora', 'tatu'],
      ],
      [],
    ],
    ['word', ['arara', 'tora'], [], ['garça', 'tatu']],
  ]);
  expect(shown(draft('rato\ngato - felino\ntora'))[0]).toEqual([
    'clue',
    ['rato', 'gato', 'tora'],
    [['gato', 'felino']],
    [],
  ]);
});

test.each([
  ['Santa Casa: Hospital de caridade', 'amcosnt', 'as-read'],
  ['Bicho que mia;gato\nBicho que rói;rato', 'agtosre', 'swapped'],
  [
    'Escola Municipal Monteiro Lobato\nLíngua Portuguesa\nSexto ano B\nSegundo bimestre\nagtosre\ngato',
    '',
    'as-read',
  ],
])('%j is shown before it is created', (text, letters, kind) => {
  expect(draft(text, letters)).toMatchObject({ status: 'unclear', proposals: [{ kind }] });
});

test.each([
  ['Palavra,Dica,Nível\ngato,Mia,fácil\nrato,,fácil', [['gato', 'Mia']]],
  ['Palavra,Dica\ngato,"Mia\ne arranha"\nrato', [['gato', 'Mia e arranha']]],
  ['Palavra,Categoria\ngato,animal\nrato,animal', []],
  ['Palavra,Dica\ngato,felino\nrato,', [['gato', 'felino']]],
  ['Dica;Palavra\n"Mia; e arranha";gato\n;rato', [['gato', 'Mia; e arranha']]],
  ['Nº\tTema\tPalavra\tDica\n1\tcasa\tgato\tMia\n2\t\trato\t', [['gato', 'Mia']]],
  ['Escola Sol\nPortuguês\n6º B\nAula 3\nagtosre\ngato\nrato', []],
])('%j is clear', (text, clues) => {
  expect(draft(text)).toMatchObject({ status: 'clear', written: { words: ['gato', 'rato'], clues } });
});

test('the words that fit are offered, unless another fault remains', () => {
  expect(shown(draft('gato\nnuvem\nrato'))).toEqual([['fitting', ['gato', 'rato'], [], ['nuvem']]]);
  for (const text of ['gato\nnuvem\nmerda', 'nuvem']) expect(draft(text).proposals).toEqual([]);
});

test('the bank gives a class no word that would disrupt it', () => {
  expect(bankWords('agtosre')).toContain('teta');
  expect(draft('').written.words).not.toContain('teta');
});
