import { expect, test } from 'vitest';
import { comparison } from './comparison';

const [TODAY, YESTERDAY, EARLIER] = ['2026-12-25', '2026-12-24', '2026-12-20'];
const [HALF, SEVEN, EIGHT, TEN] = ['SsS', 'SSSSSSSsss', 'ssSSSSSSSS', 'SSSSSSSSSS'];
const THEIRS = [...EIGHT].map((letter) => letter === 'S');

function compared(day, answersByDay) {
  const tries = Object.entries(answersByDay).map(([on, answers]) => [on, { startedAt: 0, answers }]);
  return comparison({ tries: Object.fromEntries(tries), runs: [] }, TODAY, day, THEIRS);
}

test('someone who has begun neither challenge gets the plain invitation', () => {
  expect([compared(TODAY, {}), compared(TODAY, { [YESTERDAY]: TEN }), compared(EARLIER, {})]).toEqual([
    null,
    null,
    null,
  ]);
});

test.each([
  [TODAY, { [TODAY]: HALF }, 'Você está na mão 4 de 10', '2/3 8/10', 'Continuar o desafio'],
  [TODAY, { [TODAY]: SEVEN }, 'Você tem 1 acerto a menos', '7/10 8/10*', 'Ver meu resultado de hoje'],
  [TODAY, { [TODAY]: EIGHT }, 'Igual ao seu placar', '8/10 8/10', 'Ver meu resultado de hoje'],
  [EARLIER, { [EARLIER]: TEN }, 'Você tem 2 acertos a mais', '10/10* 8/10', 'Fazer o desafio de hoje'],
  [EARLIER, { [TODAY]: TEN }, 'Este resultado é de outro dia', '8/10', 'Ver meu resultado de hoje'],
  [
    EARLIER,
    { [EARLIER]: HALF, [TODAY]: HALF },
    'Você não terminou este desafio',
    '2/3 8/10',
    'Continuar o desafio de hoje',
  ],
])('a link of %s beside %o', (day, tries, ...expected) => {
  const { headline, sides, next } = compared(day, tries);
  const figures = sides.map(({ figure, isAhead }) => (isAhead ? `${figure}*` : figure)).join(' ');
  expect([headline, figures, next.label]).toEqual(expected);
});

test("yesterday's link leads back to a try that can still be finished", () => {
  expect(compared(YESTERDAY, { [YESTERDAY]: HALF }).next.href).toBe(`/blackjack/desafio?dia=${YESTERDAY}`);
});
