import { expect, test } from 'vitest';
import { blackjackResult, drillLabel, leadText } from './summary';

const row = (name, score, position) => ({ name, score, position });

test('the summary names the leader or a tie, once there are two to compare', () => {
  const rows = [row('Ana', 120, 1), row('Bia', -50, 2)];
  expect([leadText(rows), leadText(rows.slice(1))]).toEqual([
    'Ana lidera, com saldo de +120.',

    null,
  ]);
  expect(leadText([row('Ana', -50, 1), row('Bia', -50, 1)])).toBe(
    'Ana e Bia dividem a liderança, com saldo de −50.',
  );
});

test('a share counts a stake on the felt, also just after a restart', () => {
  const seat = { chips: 900, tally: { restarts: 1, chipTrail: [1000, 500, 0] } };
  expect(blackjackResult('classica', seat, row('Ana', -1000, 1))).toMatchObject({ chips: 1000, restarts: 1 });
});

test('the drill is offered for these hands only if it has them', () => {
  const seat = (id, right) => ({ id, notebook: { marks: { classica: { h16v10: { tries: 1, right } } } } });
  const [ana, bia, byTheChart] = [seat(3, 0), seat(0, 0), seat(1, 1)];
  expect(drillLabel([ana, bia], ana)).toBe('Treinar essas mãos');
  expect(drillLabel([ana, bia], bia)).toBe('Treinar sem apostar');
  expect(drillLabel([byTheChart], byTheChart)).toBe('Treinar sem apostar');
});
