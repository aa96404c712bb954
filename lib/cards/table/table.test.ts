import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveIn } from '@/e2e/support/commands';
import {
  attempt,
  BLACKJACK,
  blackjack,
  join,
  lobby,
  MINUTE,
  names,
  run,
  started,
  TRINTA,
  trinta,
} from '@/e2e/support/table-steps';
import { codeFrom, readCode, spacedCode } from '../../share/code';
import { waitingFor } from '../match';
import { seatedAt, tableSchema } from './state';
import { handOver } from './table';
import { tableView } from './view';

test('a code is read as people type it', () => {
  const code = codeFrom('anything');
  for (const typed of [
    spacedCode(code).toLowerCase(),
    ` ${[...code].join(' ')} `,
    `Vem! https://v.example/mesa/${code}?x`,
  ]) {
    expect(readCode(typed)).toBe(code);
  }
  expect(['oOiIl-23456', 'ABCDE', 'UUUUU-UUUUU'].map(readCode)).toEqual(['0011123456', null, null]);
});

test('joining twice takes one seat, and a full table or a taken name is refused', () => {
  const table = lobby(BLACKJACK, ...'abcdefg');
  expect(join(table, 'a')).toEqual(table);
  expect(attempt(table, 'h', { type: 'join' }).refusal).toBe('full');
  expect(attempt(lobby(TRINTA, 'a'), 'b', { type: 'join', typedName: 'A' }).refusal).toBe('name-repeated');
});

test('only the host orders, removes, adds bots and starts', () => {
  let table = lobby(TRINTA, 'a', 'b', 'c');
  const commands = [
    { type: 'move-up', seat: 2 },
    { type: 'remove', seat: 1 },
    { type: 'add-bot', level: 'easy' },
    { type: 'start' },
  ];
  for (const given of commands) {
    expect(attempt(table, 'c', given).refusal).toBe('not-host');
    table = run(table, 'a', given);
  }
  expect(table.match.state.seats.map(({ name }) => name)).toEqual(['a', 'c', 'Robô Jabuti']);
  expect(attempt(table, 'b', trinta('keep')).refusal).toBe('not-seated');
  expect(attempt(table, 'c', trinta('keep')).refusal).toBe('not-your-turn');
});

test('a latecomer sees no hand and is dealt in at the next round', () => {
  let table = join(started(TRINTA, 'a', 'b'), 'c');
  for (const who of ['c', null])
    expect(tableView(table, who, 0).match.view).toMatchObject({ own: null, shown: [] });
  for (const who of 'ab') table = run(table, who, trinta('keep'));
  table = run(table, 'c', trinta('next-round'));
  expect(table.match.state).toMatchObject({ hands: { length: 3 }, previous: { length: 2 } });
  expect(attempt(table, 'b', trinta('next-round')).refusal).toBe('stale');
});

test('after a minute an absent turn is played safely, and an absent host is replaced', () => {
  const table = run(started(BLACKJACK, 'a', 'b'), 'b', blackjack('bet'));
  const toggled = run(table, 'a', moveIn('blackjack', { type: 'training', on: true }), MINUTE - 2);
  expect(attempt(toggled, 'b', { type: 'unstall' }, MINUTE - 1).refusal).toBe('too-soon');
  const skipped = run(toggled, 'b', { type: 'unstall' }, MINUTE);
  expect(skipped).toMatchObject({
    host: 'b',
    match: { state: { seats: [{ chips: 1000 }, {}], round: { boxes: [{ name: 'b' }] } } },
  });
  expect(run(lobby(TRINTA, 'a', 'b'), 'b', { type: 'unstall' }, MINUTE).host).toBe('b');
});

test('whoever leaves mid-round is played for, and returns to their chips', () => {
  let table = started(BLACKJACK, 'a', 'b');
  while (table.match.state.seats[0].chips === 1000 || table.match.state.round.phase === 'settled') {
    table = run(run(table, 'a', blackjack('bet')), 'b', blackjack('pass'));
  }
  table = run(table, 'a', { type: 'leave' });
  expect([names(table), table.host, table.match.state.round.phase]).toEqual([['b'], 'b', 'settled']);
  const { state } = join(table, 'a').match;
  expect(state.seats.map(({ chips }) => chips)).toEqual([1000 - state.reserve, 1000]);
  expect(state.seats[0].tally.rounds).toBe(state.roundsDealt);
});

test('a merged player keeps their seat and the host role', () => {
  const table = handOver(started(TRINTA, 'a', 'b'), 'a', 'z', 0);
  expect(tableView(table, 'z', 0).me).toMatchObject({ name: 'a', isHost: true });
});

test('merging two seated players on the turn of one moves the turn on, with a full minute', () => {
  const table = handOver(started(TRINTA, 'a', 'b', 'c'), 'a', 'c', 2 * MINUTE);
  expect(tableView(table, 'c', 2 * MINUTE)).toMatchObject({ waitingFor: [1], idleMs: 0 });
});

test('a host who gets the turn by removing someone has a full minute', () => {
  const ordered = run(lobby(TRINTA, 'a', 'b', 'c'), 'a', { type: 'move-up', seat: 1 });
  const table = run(run(ordered, 'a', { type: 'start' }), 'a', { type: 'remove', seat: 1 }, 2 * MINUTE);
  expect(attempt(table, 'c', { type: 'unstall' }, 2 * MINUTE + 1).refusal).toBe('too-soon');
});

test('whatever people do, the table never waits for an empty seat, stays small and hides its seed', () => {
  const anything = fc.oneof(
    fc.constantFrom('join', 'join', 'join', 'leave', 'unstall', 'resume', 'start').map((type) => ({ type })),
    fc.record({ type: fc.constantFrom('remove', 'move-up'), seat: fc.nat(12) }),
    fc.record({ type: fc.constant('merge'), into: fc.nat(2) }),
    fc.constant({ type: 'add-bot', level: 'strong' }),
    fc.constantFrom('keep', 'next-round', 'end', 'rematch').map(trinta),
    fc.constantFrom('bet', 'bet', 'hit', 'stand', 'split', 'pass').map(blackjack),
  );
  const steps = fc.array(fc.tuple(fc.oneof(fc.nat(2), fc.nat(2), fc.nat(60)), anything), {
    minLength: 400,
    maxLength: 400,
  });
  fc.assert(
    fc.property(fc.constantFrom(BLACKJACK, TRINTA), steps, (match, script) => {
      let table = started(match, 'id-0', 'id-1');
      for (const [at, [who, given]] of script.entries()) {
        if (given.type !== 'merge')
          table = attempt(table, `id-${who}`, { ...given, typedName: '' }, at * 20_000).state ?? table;
        else if (who !== given.into) table = handOver(table, `id-${who}`, `id-${given.into}`, at * 20_000);
        expect(
          waitingFor(table.match).filter((id) => !seatedAt(table).some((one) => one.id === id && one.player)),
        ).toEqual([]);
      }
      expect(JSON.stringify(tableSchema.parse(table)).length).toBeLessThan(16_000);
      expect(JSON.stringify(tableView(table, 'id-0', 0))).not.toContain(table.seed);
    }),
    { numRuns: 30 },
  );
});

test('a first guest gives the host a minute, and a latecomer gets one to bet', () => {
  const idle = 10 * MINUTE;
  for (const [table, asker] of [
    [lobby(TRINTA, 'a'), 'z'],
    [started(BLACKJACK, 'a'), 'a'],
  ] as const) {
    expect(
      attempt(run(table, 'z', { type: 'join' }, idle), asker, { type: 'unstall' }, idle + 1).refusal,
    ).toBe('too-soon');
  }
});

test('someone removed waits five minutes to come back', () => {
  const table = run(lobby(TRINTA, 'a', 'b'), 'a', { type: 'remove', seat: 1 });
  expect(
    [5 * MINUTE - 1, 5 * MINUTE].map((now) => attempt(table, 'b', { type: 'join' }, now).refusal),
  ).toEqual(['removed', undefined]);
});

test('closing a Blackjack table reveals its last seed', () => {
  const table = started(BLACKJACK, 'a');
  expect(tableView(run(table, 'a', { type: 'close' }), null, 0).match.view.retired).toEqual([
    table.match.state.shoe,
  ]);
});
