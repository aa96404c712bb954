import { expect, test } from 'vitest';
import { reasonText } from './hint';

const [ACE_OF_HEARTS, THREE_OF_CLUBS] = [13, 41];
const textOf = (reason, { name = 'Ana', pileLeft = 20 } = {}) =>
  reasonText({ move: { type: 'draw' }, reason }, { seats: [{ id: 4, name }], sight: { pileLeft } });

const TRINCA = { total: 30.5, suit: null };

test.each([
  [{ type: 'makes-31' }, 'faz 31'],
  [{ type: 'likely-safe', total: 26, chance: 0.92 }, 'cerca de 9 em 10'],
  [{ type: 'likely-safe', total: 30.5, chance: 0.97 }, '30½ pontos, é muito difícil'],
  [{ type: 'top-helps', worth: { total: 24, suit: 1 } }, '24 em copas'],
  [{ type: 'top-helps', worth: TRINCA }, 'uma trinca, que vale 30½'],
  [{ type: 'top-is-useless', top: THREE_OF_CLUBS, total: 18 }, '3♣ não aumenta os seus 18'],
  [{ type: 'top-adds-little', top: THREE_OF_CLUBS, total: 13 }, '3♣ só leva você a 13'],
  [{ type: 'nothing-left', top: THREE_OF_CLUBS, total: 30.5 }, 'O monte acabou'],
  [{ type: 'keeps-most', worth: TRINCA }, 'o máximo'],
  [{ type: 'keeps-pair' }, 'um par'],
  [{ type: 'keeps-chances' }, 'menos pontos agora'],
  [{ type: 'next-collects', seat: 4, spared: ACE_OF_HEARTS }, 'Ana pegou copas'],
  [{ type: 'next-may-want', seat: 4, spared: ACE_OF_HEARTS }, 'aproveitar a carta A♥'],
])('%j is one short sentence', (reason, words) => {
  expect(textOf(reason)).toContain(words);
  expect(textOf(reason, { name: 'Maria Aparecida Lima' })).toMatch(/^[^.]{20,109}\.$/);
});

test('an empty pile is not offered as the other choice', () => {
  expect(textOf({ type: 'top-helps', worth: TRINCA }, { pileLeft: 0 })).not.toContain('monte');
});

test('a name written from right to left does not reorder the sentence', () => {
  const reason = { type: 'next-collects', seat: 4, spared: ACE_OF_HEARTS };
  expect(textOf(reason, { name: 'שרה' })).toContain('\u2068שרה\u2069 pegou');
});
