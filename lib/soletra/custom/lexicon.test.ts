import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bankWords } from '../words/bank';
import { LEXICON } from './lexicon';
import { readPuzzleFile } from './puzzle-file';

const BROUGHT = new URL('./fixtures/brought/', import.meta.url);
const WORDS = ['osso', 'esquimó', 'meio', 'mesmo', 'sumo'];
const TITLES = { 'ok-seven-letter-title.txt': 'Soletra 5º ano', 'ok-underlined-title.txt': 'Revisão' };
const read = (input, given = {}) => readPuzzleFile(input, { lexicon: LEXICON, ...given });
const brought = (name) => readFileSync(new URL(name, BROUGHT));

describe.each([
  ['with the lexicon', read],
  ['without it', readPuzzleFile],
])('%s', (_name, read) => {
  test.each(readdirSync(BROUGHT).filter((name) => name.startsWith('ok-')))('%s', (name) => {
    const words = name.includes('spellings') ? [...WORDS, 'sumô'] : WORDS;
    expect(read(brought(name))).toEqual({
      ok: true,
      puzzle: { letters: 'oeimqsu', words },
      title: TITLES[name] ?? null,
    });
  });

  test('six letters under a title are blamed, and not the title', () => {
    expect(read(brought('bad-six-letters-under-title.txt'))).toEqual({
      ok: false,
      faults: [{ code: 'letter-count', count: 6, line: 2, text: 'melaci' }],
      taken: { line: 2, letters: 'melaci', title: 'Frutas' },
    });
  });

  test.each([
    ['Soletra\ngatosre', 'Soletra', 'gatosre'],
    ['Revisão\ngatosre', 'Revisão', 'gatosre'],
    [brought('letters-only-under-title.txt').toString(), 'Desafio', 'oeimqsu'],
    ['5º A\n---\ngatosre', '5º A', 'gatosre'],
    ['👩‍🏫 Aula\u200b\ngatosre', '👩‍🏫 Aula', 'gatosre'],
    [`${'👩‍🏫'.repeat(60)}\ngatosre`, '👩‍🏫'.repeat(60), 'gatosre'],
    ['*Título:* Bichos\n*Letras:*\nG, A, T, O, S, R e E', 'Bichos', 'gatosre'],
    ['Letras: A T O (G) S R E', null, 'gatosre'],
    ['Letras: atogsre (centro: G)', null, 'gatosre'],
    ['Letra central: G\nLetras: A T O S R E', null, 'gatosre'],
    ['Letras: G A T O S R E (A no centro)\ngato\ngota', null, 'agtosre'],
    ['Bichos\nG A T O S R E, com o A no meio.\ngato', 'Bichos', 'agtosre'],
    ['gatosre (letra A no centro)\ngato', null, 'agtosre'],
    ['Letras: gatosre\n*A no centro*\ngato', null, 'agtosre'],
    ['Letras: G A T O S R E (letra central é A)\ngato', null, 'agtosre'],
    ['Letras: G A T O S R E. A letra central é o A.\ngato', null, 'agtosre'],
    ['A letra central é a letra O\ngatosre\ngato', null, 'ogatsre'],
    ['Soletra com G no centro\ngatosre\ngato', 'Soletra com G no centro', 'gatosre'],
    ['gatosre\ngato: Tem o A no meio', null, 'gatosre'],
    ['Letras: revisão final\ngatosre\ngato', 'Letras: revisão final', 'gatosre'],
    ['gatosre: gato, rega', null, 'gatosre'],
    ['ocentra\ncentro: a metade', null, 'ocentra'],
  ])('%j', (text, title, letters) => {
    expect(read(text)).toMatchObject({ ok: true, title, puzzle: { letters } });
  });
});

test.each([
  ['Letras: G A T O S R E (use sempre o A)\ngato\ngota', 1],
  ['Letras: G A T O S R E (use sempre o A)\ngastore\ngota', 1],
  ['Bichos\nLetras: gatosre, sempre com A\ngato\ngota', 2],
  ['Letras: G A T O S R E (X no centro)\ngato', 1],
  ['Letras: revisão final\ngatosr\ngato', 2],
])('%j is blamed on line %i', (text, line) => {
  expect(read(text)).toMatchObject({ faults: [{ code: 'letter-count', line }], taken: { line } });
});

test('the field for the letters may name the centre too', () => {
  expect(read('gato', { letters: 'G A T O S R E (A no centro)' }).puzzle.letters).toBe('agtosre');
});

test('letters alone are filled from the bank, or refused when it has nothing', () => {
  expect(read('soletra\ngatosre').puzzle).toEqual({
    letters: 'gatosre',
    words: bankWords('gatosre').filter((word) => word !== 'gostosa'),
  });
  expect(read('kwyxzqj')).toMatchObject({ faults: [{ code: 'no-bank-words' }], taken: { line: 1 } });
});

describe('two ways', () => {
  test('both sound: it asks, and follows the answer', () => {
    const text = 'Soletra\naelorst\nsala';
    expect(read(text)).toEqual({
      ok: false,
      faults: [{ code: 'two-ways' }],
      choices: [
        { line: 1, letters: 'soletra', title: '' },
        { line: 2, letters: 'aelorst', title: 'Soletra' },
      ],
    });
    expect(read(text, { chosen: 'soletra' }).puzzle.words).toEqual(['aelorst', 'sala']);
    expect(read(text, { chosen: 'aelorst' })).toMatchObject({
      title: 'Soletra',
      puzzle: { words: ['sala'] },
    });
  });

  test.each(['Oeimqs\nesquimó\nmeio', 'Oeimqsu\nquerida'])(
    '%j is refused, with the other reading on offer',
    (text) => {
      expect(read(text)).toMatchObject({ ok: false, taken: { line: 1 }, choices: [{ line: 2 }] });
    },
  );
});

describe('the form outranks the text', () => {
  test.each([
    ['esquimo', 'esquimo\nmeio', null, ['esquimo', 'meio']],
    ['e s q u i m o', 'meio\nesquimó\nmesmo', null, ['meio', 'esquimó', 'mesmo']],
    ['oeimqsu', 'Frio\noeimqsu\nosso', 'Frio', ['osso']],
    ['oeimqsu', 'Título: Frio\nosso', 'Frio', ['osso']],
    ['oeimqsu', 'eimoqsu\n---\nosso', null, ['osso']],
    ['oeimqsu', 'Letras: E I M O Q S U\nosso', null, ['osso']],
  ])('letters %j over %j', (letters, text, title, words) => {
    expect(read(text, { letters })).toEqual({
      ok: true,
      title,
      puzzle: { letters: letters.replaceAll(' ', ''), words },
    });
  });

  test('a title, and faults that have no line', () => {
    expect(read('Frio\noeimqsu\nosso', { title: ' 1. *Neve* ' }).title).toBe('1. *Neve*');
    expect(read('', { letters: 'oeimqs', title: 't'.repeat(61) }).faults).toMatchObject([
      { code: 'long-title', line: null },
      { code: 'letter-count', line: null },
    ]);
  });
});

test('offensive words are refused in the title, the letters, the list and the clues', () => {
  const found = (text) => read(text).faults.map(({ line, word }) => `${line} ${word}`);
  expect(found('Que bosta\namerdis\nmerdas\nmesa: Uma porra\nseda')).toEqual([
    '1 bosta',
    '3 merdas',
    '4 porra',
  ]);
  expect(found('p u n h e t a')).toEqual(['1 punheta']);
});

test('an insult is refused by name in a title or a clue, and is still a word for a list', () => {
  expect(read('Seu retardado\naretdos\nretardado: Vai tomar no cu').faults).toMatchObject([
    { line: 1, code: 'offensive', word: 'retardado' },
    { line: 3, code: 'offensive', word: 'cu' },
  ]);
  expect(read('aretdos\nretardado').ok).toBe(true);
});
