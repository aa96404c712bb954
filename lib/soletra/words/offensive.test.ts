import { expect, test } from 'vitest';
import { readClues } from '@/scripts/content/clues-file';
import { CONTENT_DIR } from '@/scripts/content/files';
import { readWordBank } from '@/scripts/content/word-bank';
import { barredIn, offensiveIn } from './offensive';

const bank = readWordBank(CONTENT_DIR);

test('finds every listed word', () => {
  expect([...bank.offensive].filter((word) => offensiveIn(word) !== word)).toEqual([]);
});

test.each([
  ['Que MERDA de prova', 'merda'],
  ['osso, *putas*, porra', 'putas'],
  ['fudeu!', 'fudeu'],
  ['caguei', 'caguei'],
  ['foda-se', 'foda'],
  ['caralhinhos', 'caralhinhos'],
  ['emputeceram', 'emputeceram'],
  ['cuzao', 'cuzao'],
  ['cuza\u0303o', 'cuzão'],
  ['pôrra', 'pôrra'],
  ['mer\u200bda', 'merda'],
  ['6ºano_bosta2', 'bosta'],
  ['Vai tomar no cu', 'cu'],
  ['CÚ', 'cú'],
  ['Seu FDP!', 'fdp'],
  ['pqp', 'pqp'],
  ['vsf', 'vsf'],
  ['fodase', 'fodase'],
  ['arrombado', 'arrombado'],
  ['Turma de retardadas', 'retardadas'],
  ['mongolóide', 'mongolóide'],
])('%j has %s', (text, word) => {
  expect(offensiveIn(text)).toBe(word);
});

test.each([
  'computador disputa reputação',
  'cágado pico picou cabaça bichinho porrinha vadio piquinhos',
  'O pica-pau de Maricá',
  'Inseto que pica',
  'Cuca, cupim e cuscuz da Mongólia',
  'Porta arrombada por bomba de efeito retardado',
  '',
])('%j is innocent', (text) => {
  expect(offensiveIn(text)).toBeUndefined();
});

test("the bank's words, sensitive ones included, and its clues are allowed", () => {
  expect([...bank.required, ...bank.rare, ...bank.sensitive].filter(barredIn)).toEqual([]);
  expect([...bank.required, ...bank.rare, ...readClues(CONTENT_DIR).values()].filter(offensiveIn)).toEqual(
    [],
  );
});
