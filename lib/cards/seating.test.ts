import { expect, test } from 'vitest';
import { nameSeats } from './seating';

const named = (...names: string[]) => {
  const result = nameSeats(
    names.map((name) => ({ name, bot: null })),
    () => 'Jogador',
  );
  return result.ok ? result.seats.map(({ name }) => name) : [result.fault, result.place];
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
