import { expect, test } from 'vitest';
import { blackjackResult, leadText, skipText } from './summary';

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

test('a skipped player reads what became of their stake', () => {
  const told = (chipTrail, round = null) =>
    skipText({ round, seats: [], bench: [{ id: 1, tally: { chipTrail } }] }, 1);
  const playing = (seat) => ({ phase: 'playing', boxes: [{ seat }] });
  expect([
    told([1000], playing(1)),
    told([1000], playing(0)),
    told([1000, 980], playing(0)),
    told([10, 0, 1050]),
    told([1000, 1000]),
  ]).toEqual([
    'A sua aposta continua valendo, com as cartas que você tem.',
    null,
    'A sua última aposta valeu: você perdeu 20 fichas.',
    'A sua última aposta valeu: você ganhou 50 fichas.',
    'A sua última aposta valeu: você não ganhou nem perdeu.',
  ]);
});
