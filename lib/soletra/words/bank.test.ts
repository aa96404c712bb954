import { expect, test } from 'vitest';
import { CONTENT_DIR } from '@/scripts/content/files';
import { readWordBank } from '@/scripts/content/word-bank';
import { alphabetically, fold, shapeFault } from '../rules/letters';
import { bankWords } from './bank';
import { packBank, unpackWords } from './packed-bank';

const required = [...readWordBank(CONTENT_DIR).required];

test.each(['ndesaxr', 'oeimqsu', 'çaroime', 'acçorpe', 'kwyzxqj'])(
  '%s gets every word it allows',
  (letters) => {
    const allowed = required.filter((word) => shapeFault(letters, fold(word)) === null);
    expect(bankWords(letters)).toEqual(allowed.sort(alphabetically));
  },
);

test('Ç is a letter of its own', () => {
  const packed = packBank(['coração', 'ração', 'caro']);
  expect(unpackWords(packed, 'acorsle')).toEqual(['caro']);
  expect(unpackWords(packed, 'açorsle')).toEqual(['ração']);
  expect(unpackWords(packed, 'çcorale')).toEqual(['coração', 'ração']);
});
