import { expect, test } from 'vitest';
import { join, playRound, run, standings, started, TRINTA, trinta } from '@/e2e/support/table-steps';
import { tableView } from '@/lib/cards/table/view';
import { trintaShare } from './summary';

const ended = run(join(playRound(started(TRINTA, 'a', 'b')), 'late'), 'a', trinta('end'));

function resultOf(table, who) {
  const { match, ownSeat } = tableView(table, who, 0);
  return trintaShare({ ...match, venue: { friends: { ownSeat } } })?.result ?? null;
}

test('a spectator, or someone not dealt in, has nothing to share', () => {
  expect([null, 'stranger', 'late'].map((who) => resultOf(ended, who))).toEqual([null, null, null]);
});

test('each player shares their own row, even after leaving', () => {
  for (const { name, score, position } of standings(ended))
    expect(resultOf(run(ended, name, { type: 'leave' }), name)).toEqual({
      players: 2,
      rounds: 1,
      points: score,
      position,
    });
});

test('a phone passed around shares the best of the table', () => {
  expect(trintaShare({ ...tableView(ended, null, 0).match, venue: {} }).result).toMatchObject({
    points: 2,
    position: 0,
  });
});

test.each([
  ['left after two rounds', [[1], [0], [0], [0]], '🟩⬜ 1/2'],
  ['came for the last two rounds', [[0], [0], [0], [1]], '⬜🟩 1/2'],
])('someone who %s shares two squares, with their win', (_, winners, picture) => {
  const standings = [{ seat: 1, name: 'b', score: 2, rounds: 2, position: 2 }];
  const { message } = trintaShare({ view: { winners }, standings, venue: { friends: { ownSeat: 1 } } });
  expect(message[1]).toBe(picture);
});
