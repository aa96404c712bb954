import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { nameFault } from '../../player/names';
import { matchList } from './match';
import { LIST_LIMITS, readClassList } from './read';
import { shortNames } from './short-names';

const NAMES = ['Ana de Souza', 'João Lima', 'Caio Costa e Silva'];
const members = (...names) => names.map((name, id) => ({ id, name }));
const matches = (names, ...stored) => matchList(names, members(...stored)).map(({ match }) => match);

test.each([
  ['numbered', '1. Ana de Souza\r\n02) João Lima\r\n\r\n3 - Caio Costa e Silva'],
  ['in capitals', 'ANA DE SOUZA\nJOÃO LIMA\nCAIO COSTA E SILVA'],
  ['on one line', 'Alunos: Ana de Souza, João Lima, Caio Costa e Silva.'],
  ['on one numbered line', '1. Ana de Souza 2. João Lima 3. Caio Costa e Silva'],
  ['under a title', 'Escola Monteiro Lobato\n6º B\n• Ana de Souza\n• João Lima (novo)\n• Caio Costa e Silva'],
  ['copied from cells', '1\tAna de Souza\tF\tAtivo\n2\tJoão Lima\tM\tAtivo\n3\tCaio Costa e Silva\tM\tAtivo'],
  ['with surnames apart', 'Sobrenome,Nome\nde Souza,Ana\nLima,João\nCosta e Silva,Caio'],
  [
    'exported by Excel',
    iconv.encode(
      'Chamada, 2026;;\nNº;Nome da mãe;Nome do(a) aluno(a)\n1;Rita Souza;Ana de Souza\n2;Eva Lima;"João Lima"\n3;Lia Silva;Caio Costa e Silva\n;;\n',
      'windows-1252',
    ),
  ],
])('a list %s gives the names', (_, list) => {
  expect(readClassList(list).state?.names).toEqual(NAMES);
});

test('the last name on a line may follow an "e", and what is not a name is shown', () => {
  expect(readClassList('Ana, Bia e Caio').state.names).toEqual(['Ana', 'Bia', 'Caio']);
  expect(readClassList('Turma B\nAna\nBia\n=1+1').state.skipped).toEqual(['Turma B', '=1+1']);
  expect(readClassList('Ana, Bia, Caio\nDavi\nEva').state).toEqual({
    names: ['Ana', 'Davi', 'Eva'],
    skipped: ['Bia', 'Caio'],
  });
  expect(readClassList('Ana;Ativo\nBia;Ativo\nCaio;Ativo').state.skipped).toEqual([]);
});

test.each([
  ['too-big', 'a'.repeat(LIST_LIMITS.bytes + 1)],
  ['too-many-names', 'Ana\n'.repeat(61)],
  ['too-many-names', 'Ana,'.repeat(20_000)],
  ['no-names', ' \n12\n'],
  ['not-text', new Uint8Array([0x50, 0x4b, 3, 4, 0, 0, 0, 0, 0xff, 0x81])],
  ['unclear-columns', 'Ana Souza;Rita Souza\nJoão Lima;Eva Lima'],
])('a list is refused as %s', (fault, list) => {
  expect(readClassList(list).refusal).toBe(fault);
});

test('a name is shortened to the least that tells it apart', () => {
  const full = [
    'Bia Reis',
    'Ana de Souza',
    'Ana Lima',
    'Caio Silva',
    'Caio Santos',
    'Davi Luz',
    'Davi Luz',
    'Eva Paz',
  ];
  expect(shortNames(full, ['Eva'])).toEqual([
    'Bia',
    'Ana S.',
    'Ana L.',
    'Caio Silva',
    'Caio Santos',
    'Davi Luz',
    'Davi Luz 2',
    'Eva P.',
  ]);
});

test('short names are valid, and the same list again never has a newcomer', () => {
  const word = fc.constantFrom('Ana', 'Maria', 'Eduarda', 'Santos', 'Soares', 'Albuquerque');
  const name = fc.array(word, { minLength: 1, maxLength: 5 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.array(name, { minLength: 1, maxLength: 12 }), (names) => {
      const short = shortNames(names, []);
      for (const [at, one] of short.entries()) expect(nameFault(one, short.slice(0, at))).toBeNull();
      expect(matches(names, ...short)).not.toContain('new');
    }),
  );
});

test('a list is matched with the members, and a doubtful line is left to the organiser', () => {
  expect(matches(['ANA SOUZA', 'Ana Lima', 'Joao Reis', 'Bia Luz'], 'Ana', 'João', 'Ana L.')).toEqual([
    0,
    2,
    1,
    'new',
  ]);
  expect(matches(['Ana Souza', 'Ana Lima', 'João Reis'], 'Ana', 'João')).toEqual([
    'doubtful',
    'doubtful',
    'doubtful',
  ]);
  expect(matches(['Ana Lima'], 'Ana', 'João', 'Bia')).toEqual(['doubtful']);
});
