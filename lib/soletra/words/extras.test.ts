import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTENT_DIR } from '@/scripts/content/files';
import { readWordBank } from '@/scripts/content/word-bank';
import { fold } from '../rules/letters';
import { extraSpellings, realWord } from './extras';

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
  ['plural', 'casas doces pães anéis leões feitas galgadas ovos rios'],
  ['conjugated', 'alugou alugo fizemos seríamos põem entres nadares nadando quer tiver converse sodamos'],
  ['extra-known', 'macuco denodo gnose gatinho ululado sabia'],
  ['extra', 'recuca currar anal rabão'],
  // Forms of an unknown verb that could as well be nouns.
  [undefined, 'sodo sode'],
])('%s: %s', (verdict, words) => {
  expect(
    words.split(' ').filter((word) => !isExtra(word) || realWord(fold(word))?.verdict !== verdict),
  ).toEqual([]);
});

test('every required or rare word is praised, whatever VERO makes of it', () => {
  const isPraised = (word) => realWord(fold(word)).verdict === 'extra-known';
  expect([...bank.required, ...bank.rare].filter((word) => !isPraised(word))).toEqual([]);
});

test('loanwords and newer words are required, and foreign spellings are rare', () => {
  const today =
    'nuance kiwi câimbra revisitar empoderar gamer spoiler brownie esfiha pilates delivery muvuca churro';
  expect(today.split(' ').filter((word) => !bank.required.has(word))).toEqual([]);
  expect(['sedan', 'vodka'].filter((word) => !bank.rare.has(word))).toEqual([]);
});

test('no sensitive spelling is praised', () => {
  const isPraised = (word) => {
    const { verdict, spellings } = realWord(fold(word));
    return verdict === 'extra-known' && spellings.includes(word);
  };
  expect([...bank.sensitive].filter(isPraised)).toEqual([]);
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
