import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answersOf } from '../rules/puzzle';
import { MAX_FILE_BYTES, MAX_WORDS } from './puzzle-faults';
import { formatPuzzleFile, readPuzzleFile } from './puzzle-file';

const FILES = new URL('./fixtures/files/', import.meta.url);
const fixture = (name) => readFileSync(new URL(name, FILES));
const faultsOf = (input) => readPuzzleFile(input).faults;

describe('files as people save them', () => {
  const clean = readPuzzleFile(fixture('ok-clean.txt')).puzzle;

  test('the clean file has centre o, 9 words and 130 points, and is what the formatter writes', () => {
    expect(clean.letters).toBe('oeimqsu');
    expect(answersOf(clean)).toHaveLength(9);
    expect(answersOf(clean).reduce((sum, { points }) => sum + points, 0)).toBe(130);
    expect(formatPuzzleFile(clean)).toBe(fixture('ok-clean.txt').toString());
  });

  test.each(readdirSync(FILES).filter((name) => name.startsWith('ok-')))('%s is the same puzzle', (name) => {
    const title = name.includes('title') ? 'Soletra do 6º ano' : null;
    expect(readPuzzleFile(fixture(name))).toEqual({ ok: true, puzzle: clean, title });
  });

  test.each([
    ['bad-six-letters.txt', [{ code: 'letter-count', count: 6, line: 1, text: 'oeimqs' }]],
    ['bad-repeated-letter.txt', [{ code: 'repeated-letter', letter: 'o', line: 1, text: 'oeimqso' }]],
    [
      'bad-unplayable-words.txt',
      [
        { code: 'no-centre', line: 13, text: 'museu' },
        { code: 'outside-letter', line: 14, text: 'queijo' },
        { code: 'short', line: 15, text: 'som' },
      ],
    ],
  ])('%s is refused', (name, faults) => {
    expect(faultsOf(fixture(name))).toEqual(faults);
  });
});

describe('layouts', () => {
  test.each([
    ['oeimqsu', null, []],
    ['O, E, I, M, Q, S, U\n-\nosso,\nmeio.', null, ['osso', 'meio']],
    ['o-e-i-m-q-s-u\rosso\r…', null, ['osso']],
    ['oeimqsu\nesquimó\nosso', null, ['esquimó', 'osso']],
    ['oeimqsu\nesquimó\n---', null, ['esquimó']],
    ['oeimqsu\nosso\nesquimó\n---', null, ['osso', 'esquimó']],
    ['Desafio\noeimqsu\nosso', 'Desafio', ['osso']],
    ['Meu jogo\n====\noeimqsu\nosso', 'Meu jogo', ['osso']],
    ['Escola Sol\nTurma  B\noeimqsu\n---\nosso', 'Escola Sol Turma B', ['osso']],
    ['Soletra\noeimqsu\n---', 'Soletra', []],
    ['Soletra\no e i m q s u', 'Soletra', []],
    ['Soletra\noeimqsu\nmeio', 'Soletra', ['meio']],
    ['Soletra\n---\noeimqsu\n---\nmeio', 'Soletra', ['meio']],
  ])('%j', (text, title, words) => {
    expect(readPuzzleFile(text)).toEqual({ ok: true, title, puzzle: { letters: 'oeimqsu', words } });
  });

  test('Ç is a letter of its own, and counts as c only in a hive without it', () => {
    expect(readPuzzleFile('acçorpe\ncoçar').ok).toBe(true);
    expect(readPuzzleFile('corasle\ncoração').ok).toBe(true);
    expect(faultsOf('açroime\ncaro')).toMatchObject([{ code: 'outside-letter' }]);
  });
});

describe('faulty lines', () => {
  test.each([
    ['oeimqs\nesquimó\nosso', ['1 letter-count']],
    ['abc\n---\nesquimó', ['1 letter-count']],
    ['osso\nmeio\nesquimó', ['1 letter-count']],
    ['Meu jogo\n\no e i m q s u x\nesquimó', ['3 letter-count']],
    ['oeimqs7\n---\nosso\nsom', ['1 not-letters', '4 short']],
    ['oóimqsu', ['1 repeated-letter']],
    ['oeimqsu\n---\nquerida\nquer', ['3 no-centre', '4 no-centre']],
    ['oeimqsu\nquerida', ['2 no-centre']],
    ['oeimqsu\nosso meio\nsumo/sumô\nmeio-sumo\n0sso', [4, 5].map((line) => `${line} not-a-word`)],
    [`oeimqsu\n${'o'.repeat(30)}\n${'o'.repeat(31)}`, ['3 long-word']],
    [`${'t'.repeat(61)}\noeimqsu\n---\nsom`, ['1 long-title', '4 short']],
  ])('%j', (text, expected) => {
    expect(faultsOf(text).map(({ line, code }) => `${line} ${code}`)).toEqual(expected);
  });

  test('a letter under thousands of accents is refused', () => {
    expect(faultsOf(`oeimqsu${'\u0301\u0323'.repeat(20_000)}`)).toMatchObject([{ code: 'not-letters' }]);
  });

  test('a long line is quoted in part', () => {
    expect(faultsOf(`oeimqsu\n${'o'.repeat(5000)}`)[0].text).toBe(`${'o'.repeat(80)}…`);
  });
});

describe('faulty files', () => {
  test.each(['', ' \n---\n...', new Uint8Array()])('%j is empty', (input) => {
    expect(faultsOf(input)).toEqual([{ code: 'empty' }]);
  });

  test('the size limit counts bytes', () => {
    const full = 'oeimqsu'.padEnd(MAX_FILE_BYTES);
    expect(readPuzzleFile(full).ok).toBe(true);
    for (const input of [`${full} `, Buffer.from(`${full} `), 'ç'.repeat(MAX_FILE_BYTES / 2 + 1)]) {
      expect(faultsOf(input)).toEqual([{ code: 'too-large', limit: 100_000 }]);
    }
  });

  test('the word limit', () => {
    const full = `oeimqsu\n---${'\nosso'.repeat(MAX_WORDS)}`;
    expect(readPuzzleFile(full).ok).toBe(true);
    expect(faultsOf(`${full}\nmeio`)).toEqual([{ code: 'too-many-words', limit: 2000 }]);
  });
});
