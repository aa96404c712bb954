import { expect, test } from 'vitest';
import { blackjackResult, leadText } from './summary';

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
