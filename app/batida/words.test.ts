import { expect, test } from 'vitest';
import { cardText, newDecks } from '@/lib/cards/card';
import { botBeats } from './_felt/seats';
import { batidaMessage } from './_summary/summary';
import { showdownHeadline } from './words';

const cards = (text: string) =>
  text.split(' ').map((name) => newDecks(1).find((card) => cardText(card) === name));
const seats = ['Ana', 'Bia', 'Caio'].map((name, id) => ({ id, name, bot: id > 0 ? 'easy' : null }));
const [HIGH, LOW, ALSO_LOW, PERFECT] = ['K♠ Q♠ 5♠', '9♥ 8♥ 2♣', '10♣ 7♣ 3♠', 'A♦ K♦ Q♦'];

test.each([
  [
    'knock',
    1,
    [
      [HIGH, 0, 3],
      [LOW, 2, 0],
    ],
    'Bia bateu. | Bia perdeu duas vidas | Bater com a menor mão (17) custa duas vidas. Bia está fora.',
  ],
  [
    'knock',
    0,
    [
      [LOW, 1, 0],
      [HIGH, 0, 3],
    ],
    'Você bateu. | Você perdeu a última vida | Bater com a menor mão (17) custa duas vidas. Você está fora.',
  ],
  [
    'knock',
    0,
    [
      [LOW, 0, 3],
      [ALSO_LOW, 1, 2],
    ],
    'Você bateu. | Bia perdeu uma vida | Empate na menor mão, com 17: quem bateu se salva.',
  ],
  [
    'empty-pile',
    null,
    [
      [LOW, 1, 2],
      [ALSO_LOW, 1, 2],
      [HIGH, 0, 3],
    ],
    'O monte acabou. | Você e Bia perderam uma vida | Empate na menor mão, com 17.',
  ],
  [
    'out-of-turns',
    null,
    [
      [LOW, 1, 2],
      [HIGH, 0, 3],
    ],
    'Ninguém bateu em 20 voltas. | Você perdeu uma vida | A menor mão foi 17.',
  ],
  [
    'thirty-one',
    0,
    [
      [LOW, 1, 2],
      [PERFECT, 0, 3],
    ],
    'Bia fez 31! | Você perdeu uma vida | Quem não tem 31 perde uma vida.',
  ],
  [
    'thirty-one',
    null,
    [
      ['A♣ K♣ Q♣', 0, 3],
      [PERFECT, 0, 3],
    ],
    'Você e Bia fizeram 31! | Ninguém perdeu vida | Quem não tem 31 perde uma vida.',
  ],
])('a showdown by %s says who lost and why, case %#', (ending, knocker, hands, text) => {
  const { lead, title, detail } = showdownHeadline(
    { seats, me: 0 },
    {
      ending,
      turns: knocker === null ? [] : [{ seat: knocker, type: 'knock' }],
      hands: hands.map(([hand, lost, lives], seat) => ({ seat, cards: cards(hand), lost, lives })),
    },
  );
  expect([lead, title, detail].join(' | ')).toBe(text);
});

test("only the bots' turns since the last person's are played out, in four beats at most", () => {
  const beatsAfter = (...played) => [...botBeats({ turns: played.map((seat) => ({ seat })) }, seats)];
  expect([beatsAfter(1, 0), beatsAfter(2, 0, 1, 2)]).toEqual([
    [],
    [
      [2, 1],
      [3, 2],
    ],
  ]);
  expect(beatsAfter(...Array(8).fill(1)).at(-1)).toEqual([7, 4]);
});

test('the shared picture marks the rounds that cost a life', () => {
  expect(batidaMessage({ players: 4, position: 1, lives: 1, rounds: 5 }, [2, 5], '')).toEqual([
    'Batida · 4 jogadores',
    '🟩🟥🟩🟩🟥',
    '🏆 1º lugar · 1 vida',
  ]);
});
