import { expect, test } from 'vitest';
import { readWordList } from './word-list';

const read = (text) => readWordList('oeimqsu', text);

test.each([
  'osso\nmeio\nsumô',
  'Osso, meio e SUMÔ.',
  'osso meio sumô',
  '```csv\nPalavra , Dica , Nível\nosso\nmeio\nsumô\n```',
  'osso - meio - sumô',
  'osso/meio | sumô',
  '1. osso 2. meio 3. sumô',
  '1) osso\n2 - meio\n(3) sumô\n4.',
  'a) osso\nb) meio\nc) sumô',
  '• osso\n-meio\n✅ sumô',
  '*osso*\n_meio_\n**sumô**',
  'Palavras: osso; meio; sumô',
  '*Palavras de 4 letras:*\nosso, meio\n4 letras: sumô',
  'sep=;\nPalavra;Dica\n;"osso";"";""\n;;\nmeio;4\n"sumô";"osso"',
])('%j', (text) => {
  expect(read(text)).toEqual({ ok: true, words: ['osso', 'meio', 'sumô'] });
});

test.each([
  'osso: Duro, e branco\nmeio: Metade',
  'osso - Duro, e branco\nmeio - Metade',
  'osso (Duro, e branco)\nmeio = Metade',
  'Palavra;Dica\n1;osso;Duro, e branco;\n2;meio;Metade;',
  'osso,"Duro, e branco",4\nmeio,Metade',
  'osso\tDuro, e branco\tfácil\nmeio\tMetade\tfácil',
  'osso;Duro, e branco;fácil\nmeio;Metade;fácil',
])('%j has clues', (text) => {
  expect(read(text)).toEqual({
    ok: true,
    words: ['osso', 'meio'],
    clues: { osso: 'Duro, e branco', meio: 'Metade' },
  });
});

test.each([
  [
    'osso, queijo, meio, pato, gato',
    ['1 queijo outside-letter', '1 pato outside-letter', '1 gato outside-letter'],
  ],
  ['osso, queijo, meio\nsumo, pato, mesmo', ['1 queijo outside-letter', '2 pato outside-letter']],
  ['osso - queijo - pato - meio', ['1 queijo outside-letter', '1 pato outside-letter']],
  ['1. osso\n\n2. som', ['3 som short']],
  [`osso: ${'a'.repeat(100)}\nmeio: ${'a'.repeat(101)}`, ['2 meio long-clue']],
])('%j is refused word by word', (text, expected) => {
  expect(read(text).faults.map(({ line, text, code }) => `${line} ${text} ${code}`)).toEqual(expected);
});

test('a blank text has no words, and a long line counts each of its own', () => {
  expect(read(' \n')).toEqual({ ok: true, words: [] });
  expect(read('osso, '.repeat(2001)).faults).toEqual([{ code: 'too-many-words', limit: 2000 }]);
});

test.each([
  ['gasto: Gastar', { gasto: 'Gastar' }],
  ['gasto = Gastar', { gasto: 'Gastar' }],
  ['gasto (Gastar)', { gasto: 'Gastar' }],
  ['gasto: Gastar, estragar', { gasto: 'Gastar, estragar' }],
  ['gato - Bicho que mia\ngasto - Gastar', { gato: 'Bicho que mia', gasto: 'Gastar' }],
  ['gato;Bicho que mia\ngasto;Gastar', { gato: 'Bicho que mia', gasto: 'Gastar' }],
])('in %j a clue made of playable words is still a clue', (text, clues) => {
  expect(readWordList('gatosre', text)).toEqual({ ok: true, words: Object.keys(clues), clues });
});

test('a word that could be a heading keeps its one-word clue', () => {
  expect(readWordList('alistre', 'lista: Listar').clues).toEqual({ lista: 'Listar' });
  expect(readWordList('alistre', 'Lista: tela, sala').words).toEqual(['tela', 'sala']);
});

test.each(['sumo (sumô)', 'sumo (4), sumô (4)', 'sumo: 4\n(sumô)'])('%j has no clue', (text) => {
  expect(read(text)).toEqual({ ok: true, words: ['sumo', 'sumô'] });
});
