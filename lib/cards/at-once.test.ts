import { expect, test } from 'vitest';
import { attempt, lobby, MINUTE, run, started, TRINTA, trinta } from '@/e2e/support/table-steps';
import { waitingFor } from './match';
import { forgetPlayer, handOver } from './table/table';
import { tableView } from './table/view';

const AT_ONCE = { ...TRINTA, options: { ...TRINTA.options, atOnce: true } };
const waitingForB = ['c', 'a'].reduce(
  (table, who) => run(table, who, trinta('keep')),
  started(AT_ONCE, 'a', 'b', 'c'),
);

test.each([
  ['is skipped', (table) => run(table, 'c', { type: 'unstall' }, MINUTE)],
  ['leaves', (table) => run(table, 'b', { type: 'leave' })],
  ['is removed', (table) => run(table, 'a', { type: 'remove', seat: 1 })],
  ['is merged into another seat', (table) => handOver(table, 'b', 'c', 0)],
  ['erases their data', (table) => forgetPlayer(table, 'b', 0)],
])('the round settles when the last to choose %s', (_, change) => {
  expect(waitingFor(waitingForB.match)).toEqual([1]);
  expect(change(waitingForB).match.state).toMatchObject({ phase: 'showdown', winners: { length: 1 } });
});

test('skipping plays for all who are absent, and never for whoever asks', () => {
  const table = run(started(AT_ONCE, 'a', 'b', 'c'), 'b', { type: 'unstall' }, MINUTE);
  expect(waitingFor(table.match)).toEqual([1]);
});

test("the host's choice at the start replaces the table's, and only the host's", () => {
  const start = { type: 'start', readOptions: () => ({ drawOrder: false, atOnce: false, target: 6 }) };
  const table = lobby(AT_ONCE, 'a', 'b');
  expect(attempt(table, 'b', start).refusal).toBe('not-host');
  const { match } = run(table, 'a', start);
  expect([waitingFor(match), match.state.target, match.options.target]).toEqual([[0], 6, 6]);
});

test("the guests see the host's choice before the start, and it holds", () => {
  const choose = { type: 'choose', readOptions: () => ({ drawOrder: false, atOnce: false, target: 6 }) };
  const table = run(lobby(AT_ONCE, 'a', 'b'), 'a', choose);
  expect(attempt(table, 'b', choose).refusal).toBe('not-host');
  expect(tableView(table, 'b', 0)).toMatchObject({ match: null, options: { target: 6 } });
  expect(run(table, 'a', { type: 'start' }).match.state.target).toBe(6);
});

test('bots choose without waiting for anyone', () => {
  const table = run(lobby(AT_ONCE, 'a', 'b'), 'a', { type: 'add-bot', level: 'easy' });
  expect(waitingFor(run(table, 'a', { type: 'start' }).match)).toEqual([0, 1]);
});
