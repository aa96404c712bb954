import { expect, test } from 'vitest';
import { readClues } from '@/scripts/content/clues-file';
import { CONTENT_DIR } from '@/scripts/content/files';
import { readWordBank } from '@/scripts/content/word-bank';
import { offensiveIn } from './offensive';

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
])('%j has %s', (text, word) => {
  expect(offensiveIn(text)).toBe(word);
});

test.each([
  'computador disputa reputação',
  'cágado pico picou cabaça bichinho porrinha vadio piquinhos',
  'O pica-pau de Maricá',
  'Inseto que pica',
  '',
])('%j is innocent', (text) => {
  expect(offensiveIn(text)).toBeUndefined();
});

test("the bank's words, sensitive ones included, and its clues are allowed", () => {
  const texts = [...bank.required, ...bank.rare, ...bank.sensitive, ...readClues(CONTENT_DIR).values()];
  expect(texts.filter(offensiveIn)).toEqual([]);
});
