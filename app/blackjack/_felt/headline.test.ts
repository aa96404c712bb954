import { expect, test } from 'vitest';
import { play, start, waitingFor } from '@/lib/blackjack/rules/game';
import { view } from '@/lib/blackjack/rules/view';
import { RANKS } from '@/lib/cards/card';
import { headlineOf } from './headline';

test('a split round says what became of each hand', () => {
  const me = { id: 0 };
  const hands = ['bust', 'dealer-bust'].map((outcome) => ({ result: { outcome } }));
  const round = {
    phase: 'settled',
    dealer: { total: 22 },
    boxes: [{ seat: 0, hands, result: { gain: -10 } }],
  };
  expect(headlineOf({ round, me, seats: [me], waitingFor: [0] }, false)).toEqual({
    title: 'Você perdeu 10 fichas',
    detail: 'A banca estourou com 22. 1ª mão: estourou. 2ª mão: ganhou.',
  });
});

/** Ana and Bia bet in Cassino. The cards come to Ana, Bia and the dealer, twice, and then as they are drawn. */
function stateAfter(cards: string, moves: string) {
  const order = cards.split(' ').map((rank) => RANKS.indexOf(rank));
  const seats = ['Ana', 'Bia'].map((name, id) => ({ id, name, bot: null }));
  return `bet bet ${moves}`
    .trim()
    .split(' ')
    .reduce(
      (state, type) =>
        play(state, waitingFor(state)[0], { type, amount: 50 }, ({ dealt }) => order[dealt]).state,
      start({ variant: 'cassino', seats }, 'c0'.repeat(32)),
    );
}

const prompt = 'Vez de Ana apostar.';

test.each([
  ['K 5 9 6 4 9 8', 'hit', { lead: 'Ana estourou com 24.', title: 'Vez de Bia' }],
  ['K 5 9 6 4 9 8 2', 'hit hit', { lead: undefined, title: 'Vez de Bia' }],
  ['5 5 9 6 4 9 2', 'double', { lead: 'Ana dobrou e fez 13.', title: 'Vez de Bia' }],
  ['8 5 9 8 4 9 K 2 K', 'split hit', { lead: 'Ana estourou com 28 na 1ª mão.', title: 'Vez de Ana' }],
  ['K K 9 9 6 9 8', 'stand hit', { lead: 'Bia estourou com 24.', title: 'A banca fez 18', prompt }],
  ['K K 9 9 6 9 8', 'stand hit bet', { title: 'A banca fez 18', prompt: 'Vez de Bia apostar.' }],
  ['K K K 9 6 A', '', { title: 'A banca tem blackjack', prompt }],
  [
    'K K A 9 6 K',
    'decline insure',
    { title: 'A banca tem blackjack', detail: 'O seguro rendeu o dobro a Bia.', prompt },
  ],
  [
    'K K A 9 6 7',
    'decline insure',
    { lead: 'A banca não tem blackjack: Bia perdeu o seguro.', title: 'Vez de Ana' },
  ],
  ['K K A 9 6 7', 'insure', { lead: undefined, title: 'Vez de Bia' }],
])('around one phone, %s and "%s" are announced', (cards, moves, expected) => {
  const state = stateAfter(cards, moves);
  expect(headlineOf(view(state, waitingFor(state)[0]), true)).toMatchObject(expected);
});

test.each([
  ['K 5 7 4 4 9', '', 'Você tem 14. A banca mostra 7.'],
  ['A 5 7 3 4 9', '', 'Você tem 14 (o ás pode valer 1). A banca mostra 7.'],
  ['K 5 A 4 4 9', 'decline decline', 'Você tem 14. A banca mostra um ás.'],
  ['K 5 A 4 4 9', '', 'Seguro por 25 fichas? Ele rende 50 se a banca tiver blackjack: 21 em duas cartas.'],
])('the decision after %s and "%s" is put in plain words', (cards, moves, detail) => {
  expect(headlineOf(view(stateAfter(cards, moves), 0), false).detail).toBe(detail);
});

test('at a table, whoever busts is told so while the next one plays', () => {
  expect(headlineOf(view(stateAfter('K 5 9 6 4 9 8', 'hit'), 0), false)).toEqual({
    lead: 'Você estourou com 24.',
    title: 'Vez de Bia',
  });
});

test('a player with no chips is not told to tap one', () => {
  const me = { id: 0, chips: 5 };
  expect(headlineOf({ round: null, me, seats: [me], waitingFor: [0] }, false)).toEqual({
    title: 'Recomece para apostar',
  });
});
