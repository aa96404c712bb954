import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  attempt,
  BLACKJACK,
  blackjack,
  lobby,
  MINUTE,
  names,
  playRound,
  run,
  standings,
  started,
  TRINTA,
  trinta,
} from '@/e2e/support/table-steps';
import { waitingFor } from '../match';
import { memberOf, seatedAt } from './state';
import { forgetPlayer, handOver } from './table';

test('forgetting vacates the seat, passes the turn and the host role on, and frees the name', () => {
  const table = forgetPlayer(started(TRINTA, 'Zélia', 'b', 'c'), 'Zélia', MINUTE);
  expect(table).toMatchObject({ host: 'b', movedAt: MINUTE });
  expect([names(table), waitingFor(table.match)]).toEqual([['b', 'c'], [1]]);
  expect(names(run(table, 'd', { type: 'join', typedName: 'Zélia' }))).toContain('Zélia');
  expect(forgetPlayer(table, 'Zélia', 0)).toBe(table);
});

test('a host who never sat down is forgotten, or handed over, too', () => {
  const table = { ...lobby(TRINTA, 'a'), host: 'opener' };
  expect([forgetPlayer(table, 'opener', 0).host, handOver(table, 'opener', 'z', 0).host]).toEqual(['a', 'z']);
});

test('nothing of a forgotten player is left in the last match or at a closed table, but their points', () => {
  const ended = run(playRound(playRound(started(TRINTA, 'a', 'Zélia'))), 'a', trinta('end'));
  const closed = run(playRound(run(ended, 'a', trinta('rematch'))), 'a', { type: 'close' });
  const table = forgetPlayer(closed, 'Zélia', 0);
  expect(JSON.stringify(table)).not.toContain('Zélia');
  expect(standings(table)).toEqual(
    standings(closed).map((row) => (row.seat === 1 ? { ...row, name: '', hasLeft: true } : row)),
  );
});

test('of two seats the played one stays, seated if either was, and on a tie the kept player keeps theirs', () => {
  const fresh = started(BLACKJACK, 'old', 'new');
  expect(names(handOver(fresh, 'old', 'new', 0))).toEqual(['new']);
  const played = playRound(playRound(playRound(fresh, 'old'), 'old'), 'new');
  for (const before of [played, run(played, 'old', { type: 'leave' })]) {
    for (const [from, to] of [
      ['old', 'new'],
      ['new', 'old'],
    ]) {
      const table = handOver(before, from, to, 0);
      expect(table).toMatchObject({ host: to, members: [{ id: 0, player: to, seated: true }] });
      expect(table.match.state.seats).toEqual([played.match.state.seats[0]]);
      expect(handOver(table, from, to, 0)).toBe(table);
    }
  }
});

test('a merge of two seats leaves a finished match its winner', () => {
  const ended = run(playRound(started(TRINTA, 'a', 'b')), 'a', trinta('end'));
  const [winner, loser] = standings(ended);
  expect(loser.position).toBe(2);
  for (const [from, to] of ['ab', 'ba']) expect(standings(handOver(ended, from, to, 0))[0]).toEqual(winner);
});

test('a seat that comes back by a merge does not repeat a name taken meanwhile', () => {
  const left = run(lobby(BLACKJACK, 'old', 'new'), 'new', { type: 'leave' });
  const table = run(left, 'other', { type: 'join', typedName: 'new' });
  expect(names(handOver(table, 'old', 'new', 0))).toEqual(['old', 'new']);
});

test('a merge is no way around a removal', () => {
  const left = run(lobby(TRINTA, 'a', 'b', 'c'), 'c', { type: 'leave' });
  const table = handOver(run(left, 'a', { type: 'remove', seat: 1 }), 'b', 'c', 0);
  expect(attempt(table, 'c', { type: 'join' }).refusal).toBe('removed');
});

test('whatever happens, scores add up and nothing is left of an id that is gone', () => {
  const anything = fc.oneof(
    fc.constantFrom('join', 'join', 'join', 'leave', 'forget', 'merge').map((type) => ({ type })),
    fc.constantFrom('keep', 'keep', 'keep', 'next-round', 'end', 'rematch').map(trinta),
    fc.constantFrom('bet', 'bet', 'hit', 'stand', 'stand', 'decline', 'double').map(blackjack),
  );
  const steps = fc.array(fc.tuple(fc.nat(2), anything), { minLength: 150, maxLength: 150 });
  fc.assert(
    fc.property(fc.constantFrom(BLACKJACK, TRINTA), steps, (match, script) => {
      const enter = (at, who) => run(at, who, { type: 'join', typedName: `name-${at.nextId}.` });
      let table = run(['<0>', '<1>'].reduce(enter, { ...lobby(match), host: '<0>' }), '<0>', {
        type: 'start',
      });
      for (const [nth, given] of script) {
        const who = `<${nth}>`;
        const typedName = `name-${table.nextId}.`;
        const { name } = memberOf(table, who) ?? { name: who };
        if (given.type === 'forget') table = forgetPlayer(table, who, 0);
        else if (given.type === 'merge') table = handOver(table, who, `<${(nth + 1) % 3}>`, 0);
        else
          table =
            attempt(table, who, { ...given, typedName: memberOf(table, who) ? '' : typedName }).state ??
            table;

        const text = JSON.stringify(table);
        if (given.type === 'forget') expect(text).not.toContain(name);
        if (['forget', 'merge'].includes(given.type)) expect(text).not.toContain(who);
        for (const held of text.match(/name-\d+\./g) ?? [])
          expect(table.members.map((one) => one.name)).toContain(held);
        for (const id of waitingFor(table.match)) expect(seatedAt(table).map((one) => one.id)).toContain(id);
        const { reserve, winners } = table.match.state;
        const total = standings(table).reduce((sum, { score }) => sum + score, 0);
        expect(total).toBe(match === BLACKJACK ? 0 - reserve : 2 * winners.flat().length);
      }
    }),
    { numRuns: 12 },
  );
});
