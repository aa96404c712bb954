import { expect, test } from 'vitest';
import {
  attempt,
  BLACKJACK,
  blackjack,
  join,
  names,
  playRound,
  run,
  standings,
  started,
  TRINTA,
  trinta,
} from '@/e2e/support/table-steps';
import { BENCH_SIZE } from './standings';
import { tableRecord } from './table/record';
import { tableView } from './table/view';

const record = tableRecord([BLACKJACK.game, TRINTA.game]);

const leave = (table, who) => run(table, who, { type: 'leave' });
const end = (table) => run(table, table.host, trinta('end'));
const rowOf = (table, who) => standings(table).find(({ name }) => name === who);

test('a leader who leaves, misses a deal and returns just before the end is still the winner', () => {
  let table = started(TRINTA, 'a', 'b', 'c');
  do table = playRound(table);
  while (standings(table)[0].score - standings(table)[1].score < 4);
  const [leader] = standings(table);
  table = playRound(leave(table, leader.name));
  expect(standings(table)[0]).toEqual({ ...leader, hasLeft: true });
  expect(standings(end(join(table, leader.name)))[0]).toEqual(leader);
  expect(rowOf(playRound(join(table, leader.name)), leader.name).rounds).toBe(leader.rounds + 1);
});

test.each([BLACKJACK, TRINTA])(
  'in $game whoever has played keeps their row, and nobody else has one',
  (match) => {
    const played = join(playRound(started(match, 'a', 'b', 'c'), 'a', 'b', 'c'), 'late');
    const { score } = rowOf(played, 'c');
    const left = leave(leave(played, 'c'), 'late');
    for (const table of [left, playRound(left, 'a')]) {
      expect(rowOf(table, 'c')).toMatchObject({ score, rounds: 1, hasLeft: true });
      expect(standings(table)).toHaveLength(3);
    }
    expect(rowOf(played, 'late')).toBeUndefined();
  },
);

test('a removed bot keeps its row and its name, which the next bot does not take', () => {
  const addBot = (table) => run(table, 'a', { type: 'add-bot', level: 'easy' });
  const played = playRound(addBot(playRound(started(TRINTA, 'a', 'b'))));
  const table = addBot(playRound(run(played, 'a', { type: 'remove', seat: 2 })));
  expect(rowOf(table, 'Robô Jabuti')).toMatchObject({ hasLeft: true, rounds: 1 });
  expect(names(table)).toEqual(['a', 'b', 'Robô Sagui']);
});

test('Blackjack ranks by net result, so a restart is no gain', () => {
  let table = playRound(started(BLACKJACK, 'a', 'b'), 'a', 'b');
  const [a, b] = table.match.state.seats;
  Object.assign(a, { chips: 0 });
  Object.assign(b, { chips: 400 });
  table = run(table, 'a', blackjack('restart'));
  expect(standings(table)).toMatchObject([
    { name: 'b', score: -600, position: 1 },
    { name: 'a', score: -1000, position: 2 },
  ]);
});

test('a stake on the felt is not lost yet', () => {
  let [before, table] = [null, playRound(started(BLACKJACK, 'a'), 'a')];
  while (table.match.state.round.phase === 'settled')
    [before, table] = [table, run(table, 'a', blackjack('bet'))];
  expect(table.match.state.seats[0].chips).toBe(before.match.state.seats[0].chips - 100);
  expect(standings(table)).toEqual(standings(before));
});

test('a latecomer joins an ended match for its rematch, after which its result can still be read', () => {
  const ended = end(playRound(playRound(started(TRINTA, 'a', 'b'))));
  const table = record.decode(record.encode(run(join(ended, 'c'), 'c', trinta('rematch'))));
  expect(standings(table).map(({ name, score }) => [name, score])).toEqual([
    ['a', 0],
    ['b', 0],
    ['c', 0],
  ]);
  expect(tableView(table, 'a', 0).lastMatch).toEqual(tableView(ended, 'a', 0).match);
  expect(attempt(run(ended, 'a', { type: 'close' }), 'c', { type: 'join' }).refusal).toBe('ended');
});

test('whoever left before a rematch brings no points into it', () => {
  let table = started(TRINTA, 'a', 'b', 'c');
  while (rowOf(table, 'c').score === 0) table = playRound(table);
  table = playRound(run(end(playRound(leave(table, 'c'))), 'a', trinta('rematch')));
  expect(rowOf(table, 'c')).toBeUndefined();
  expect(rowOf(run(join(table, 'c'), 'a', trinta('next-round')), 'c')).toMatchObject({ score: 0, rounds: 1 });
});

test.each([BLACKJACK, TRINTA])(
  'a crowd passing through $game leaves a small record, and the best row',
  (match) => {
    let table = started(match, 'a', 'b');
    if (match === TRINTA) table = playRound(table);
    const scores = [];
    for (let nth = 0; nth < 2 * BENCH_SIZE; nth++) {
      const guest = `guest-${nth}`;
      table = leave(playRound(join(table, guest), guest), guest);
      scores.push(rowOf(table, guest)?.score ?? -Infinity);
    }
    const left = standings(table).filter(({ hasLeft }) => hasLeft);
    expect(left[0].score).toBe(Math.max(...scores));
    expect(left.length).toBeLessThanOrEqual(BENCH_SIZE + 1);
    expect(table.members).toHaveLength(BENCH_SIZE + 2);
    const stored = record.encode(table);
    expect(new Set(stored.match(/guest-\d+/g))).toEqual(
      new Set(table.members.slice(2).map(({ name }) => name)),
    );
    expect(stored.length).toBeLessThan(12_000);
  },
);

test('a table of format 1 gives back the row of someone who had left Trinta e Um', () => {
  const table = playRound(leave(playRound(playRound(started(TRINTA, 'a', 'b', 'c'))), 'c'));
  const { bench, ...state } = table.match.state;
  const members = table.members.map(({ player, ...member }) => ({ ...member, owner: player }));
  const former = { ...table, members, match: { game: TRINTA.game.id, drawOrder: false, state } };
  const opened = record.decode(JSON.stringify({ v: 1, data: former }));
  expect(rowOf(opened, 'c')).toMatchObject({ score: bench[0].points, hasLeft: true });
});
