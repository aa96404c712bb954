import { expect, test } from 'vitest';
import { answer, questionAt, spotNamed } from '@/lib/blackjack/coach/question';
import { explanation, percent } from './reason';

const why = (key: string, move = 'stand') =>
  explanation(answer(questionAt(spotNamed(key), 'any'), move as never).verdict);

test('each best move has its sentence', () => {
  expect([
    why('h13v6'),
    why('h15v7'),
    why('s17v8'),
    why('s19v6'),
    why('h11v6'),
    why('h9v8', 'double'),
    why('p8v10'),
    why('p1v6'),
    why('p9v9'),
    why('h16v10'),
  ]).toMatchInlineSnapshot(`
    [
      "Pedir estoura em 39% das vezes; deixe o risco para a banca, que estoura em 42%.",
      "Pedir estoura em 53% das vezes, mas parar perde em 74%: a banca estoura em 26%.",
      "Nenhuma carta estoura esta mão, e parar só ganha em 24% das vezes.",
      "Parando com 19, você já ganha em 69% das vezes e perde em 20%.",
      "Com só mais uma carta, você ganha em 64% das vezes e perde em 30%: vale apostar o dobro.",
      "Com uma carta só, você ganha em 45% das vezes e perde em 46%: é pouco para dobrar.",
      "Parado, este 16 perde em 77% das vezes; separadas, as cartas começam melhor.",
      "A banca estoura em 43% das vezes, e duas mãos aproveitam isso melhor que um 12.",
      "Parado, este 18 perde em 54% das vezes; separadas, as cartas começam melhor.",
      "Parar perde em 77% das vezes e pedir estoura em 61%: entregar metade sai mais barato.",
    ]
  `);
});

test('insurance has its sentence, and a departure from the chart is told', () => {
  expect(explanation({ best: 'insure', chart: 'decline', chances: { dealerNatural: 0.36 } })).toBe(
    'A banca tem blackjack em 36% das vezes, e o seguro só compensa acima de 1 em 3. A tabela diz “Sem seguro”, mas as cartas que já saíram mudam a conta.',
  );
  expect(explanation({ best: 'hit' })).toBe('');
});

test('rounding makes nothing look impossible or certain', () => {
  expect([-1e-16, 0.004, 0.416, 0.996, 1].map(percent)).toEqual([
    '0%',
    'menos de 1%',
    '42%',
    'mais de 99%',
    '100%',
  ]);
});
