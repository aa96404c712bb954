import { expect, test } from 'vitest';
import { nameSeats } from './seating';

const named = (...names: string[]) => {
  const result = nameSeats(names.map((name) => ({ name, bot: null })));
  return result.ok ? result.seats.map(({ name }) => name) : [result.fault, result.index];
};

test.each([
  [
    ['  Ana \n Luíza ', '', '\u202e\u200b'],
    ['Ana Luíza', 'Jogador 2', 'Jogador 3'],
  ],
  [
    ['', 'Jogador 1'],
    ['Jogador 2', 'Jogador 1'],
  ],
  [
    ['李小龍', 'محمد', '👩‍👩‍👧'.repeat(5), '<i>'],
    ['李小龍', 'محمد', '👩‍👩‍👧'.repeat(5), '<i>'],
  ],
  [['é'.normalize('NFD').repeat(20)], ['é'.repeat(20)]],
  [
    ['Ana', 'ANA'],
    ['name-repeated', 1],
  ],
  [['a'.repeat(21)], ['name-too-long', 0]],
  [[`a${'\u0301'.repeat(200)}`], ['name-too-long', 0]],
])('%j', (typed, expected) => {
  expect(named(...typed)).toEqual(expected);
});

test.each([
  'A\u200dna',
  'Ana\u200c',
  'Ana \u200d',
  'An\u034fa',
  'Ana\ufe0f',
  'Ana\u{e0100}',
  'A\u00adna',
  'Ana\u180b',
  'Ａｎａ',
])('%j is the same name as Ana', (typed) => {
  expect(named('Ana', typed)).toEqual(['name-repeated', 1]);
});

test('an accent tells names apart, even behind an invisible character', () => {
  expect(named('Jose', 'José')).toEqual(['Jose', 'José']);
  expect(named('José', 'Jose\u034f\u0301')).toEqual(['name-repeated', 1]);
});

test('bots get characters of their own level first, all different, and each marked as a bot', () => {
  const { seats } = nameSeats([
    { name: 'Robô Onça', bot: null },
    ...Array(14).fill({ name: '', bot: 'strong' }),
  ]);
  const names = seats.slice(1).map(({ name }) => name);
  expect([names[0], names[5], names.at(-1)]).toEqual(['Robô Coruja', 'Robô Jabuti', 'Robô 15']);
  expect(new Set(names.filter((name) => name.startsWith('Robô '))).size).toBe(14);
});
