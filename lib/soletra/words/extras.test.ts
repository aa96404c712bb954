import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTENT_DIR } from '@/scripts/content/files';
import { readWordBank } from '@/scripts/content/word-bank';
import { fold } from '../rules/letters';
import { extraSpellings, extraVerdict } from './extras';

const bank = readWordBank(CONTENT_DIR);
const isExtra = (word) => extraSpellings(fold(word)).includes(word);

test.each([
  ['plurals', 'casas pães anéis leões cães'],
  ['conjugations', 'nadou fizemos seríamos põem'],
  ['what only looks like a stem', 'está prevê relê falará fará remo chamo mesmo belíssimo caiu contraí'],
  ['the first and last entries', 'aabora úvulas'],
  ['lookalikes of offensive words', 'pico picou cabaças bichinho bichão cágados porrinha vadios'],
])('knows %s', (_, words) => {
  expect(words.split(' ').filter((word) => !isExtra(word))).toEqual([]);
});

test.each([
  ['offensive inflections', 'putas bugra merdona coninha fodeu caguei xoxotas viados culhões'],
  ['stems that need a pronoun', 'falamo corremo partimo fizemo falávamo falaremo falá comê fazê compô saudá'],
  ['proper names', 'curitiba neymar goiânia'],
  ['the misspellings that VERO marks', 'menas pára socio'],
  ['unplayable words', 'mar guarda-sol problemáticas'],
])('leaves out %s', (_, words) => {
  expect(words.split(' ').filter(isExtra)).toEqual([]);
});

test('gives every accent of a key', () => {
  expect(extraSpellings('sabia')).toEqual(['sabia', 'sabiá', 'sábia']);
  expect(extraSpellings('cagado')).toEqual(['cágado']);
});

test.each([
  ['extra-plural', 'casas pães anéis leões feitas galgadas'],
  ['extra-conjugated', 'alugou fizemos seríamos põem entres nadares'],
  ['extra-rare', 'macuco denodo gnose'],
  // Sensitive, a gerund, a diminutive, and one whose spellings differ in kind.
  ['extra', 'anal nadando gatinho sabia'],
])('%s: %s', (verdict, words) => {
  expect(words.split(' ').filter((word) => !isExtra(word) || extraVerdict(fold(word)) !== verdict)).toEqual(
    [],
  );
});

test('no word of the bank is called a plural or a conjugation; if one is, run `npm run extras`', () => {
  const isInflected = (word) => /plural|conjugated/.test(extraVerdict(fold(word)));
  expect([...bank.required, ...bank.rare].filter(isInflected)).toEqual([]);
});

test('Ç is not C', () => {
  expect(extraSpellings('coraçao')).toEqual(['coração']);
  expect(extraSpellings('coracao')).toEqual([]);
  expect(extraSpellings('louca')).toEqual(['louca']);
});

test('knows every required, rare and sensitive word', () => {
  expect([...bank.required, ...bank.rare, ...bank.sensitive].filter((word) => !isExtra(word))).toEqual([]);
});

test('knows no offensive word; after adding one, run `npm run extras`', () => {
  expect([...bank.offensive].filter(isExtra)).toEqual([]);
});

test.each(['', ' ', '\n', 'xqzw', 'CASA', 'casa\n', 'pães', '0000', '.*', 'a'.repeat(100_000)])(
  'junk %# has no spelling',
  (key) => expect(extraSpellings(key)).toEqual([]),
);

test('whatever the key, a spelling folds to it', () => {
  const keys = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'acçors') }));
  fc.assert(fc.property(keys, (key) => extraSpellings(key).every((spelling) => fold(spelling) === key)));
});
