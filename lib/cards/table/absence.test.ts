// Sitting out after a skip, and coming back, on the same device or another.
import { describe, expect, test } from 'vitest';
import {
  attempt,
  BLACKJACK,
  blackjack,
  join,
  lobby,
  MINUTE,
  playRound,
  run,
  standings,
  started,
  TRINTA,
  trinta,
} from '@/e2e/support/table-steps';
import { waitingFor } from '../match';
import { forgetPlayer } from './table';
import { tableView } from './view';

const skip = (table, asker) => run(table, asker, { type: 'unstall' }, table.movedAt + MINUTE);
const leave = (table, who) => run(table, who, { type: 'leave' });
const rowOf = (table, who) => standings(table).find(({ name }) => name === who);

describe.each([BLACKJACK, TRINTA])('$game.id', (match) => {
  const played = playRound(started(match, 'a', 'b', 'c'), 'a', 'b', 'c');
  const waitingForA =
    match === TRINTA
      ? run(played, 'c', trinta('next-round'))
      : run(run(played, 'b', blackjack('pass')), 'c', blackjack('pass'));
  const skipped = playRound(skip(waitingForA, 'c'), 'c');
  const asAna = { type: 'join', typedName: ' A' };

  test('after one skip a seat sits out with its score, until it comes back', () => {
    const later = playRound(playRound(skipped, 'b', 'c'), 'b', 'c');
    const { score, rounds } = rowOf(skipped, 'a');
    expect(rowOf(later, 'a')).toMatchObject({ score, rounds, hasLeft: false });
    expect(rowOf(playRound(run(later, 'a', { type: 'resume' }), 'a'), 'a').rounds).toBe(rounds + 1);
  });

  test('a table whose only people sit out waits for them', () => {
    const alone = leave(leave(skipped, 'b'), 'c');
    expect([alone.host, rowOf(alone, 'a').rounds]).toEqual(['a', rowOf(skipped, 'a').rounds]);
  });

  test.each([
    ['left', leave(played, 'a')],
    ['was skipped', skipped],
  ])('someone who %s is offered their row on another device', (_, table) => {
    expect(attempt(table, 'other', asAna).refusal).toBe('name-was-here');
    const back = run(table, 'other', { ...asAna, isReclaiming: true });
    expect([standings(back).length, rowOf(back, 'a')]).toEqual([3, { ...rowOf(table, 'a'), hasLeft: false }]);
    expect(tableView(back, 'other', 0).me).toMatchObject({ id: 0, name: 'a', skipped: false });
    expect(attempt(back, 'a', { type: 'join' }).refusal).toBe('name-repeated');
    expect(forgetPlayer(back, 'a', 0)).toBe(back);
  });

  test('nobody takes the seat of someone who is playing, was just removed, or has a row of their own', () => {
    const claim = { ...asAna, isReclaiming: true };
    expect(attempt(played, 'other', claim).refusal).toBe('name-repeated');
    const removed = run(played, 'a', { type: 'remove', seat: 1 });
    expect(attempt(removed, 'other', { ...claim, typedName: 'b' }).refusal).toBe('removed');
    expect(attempt(leave(leave(played, 'a'), 'b'), 'b', claim).refusal).toBe('name-repeated');
  });

  test('after a minute without a move, a seat that nobody has skipped can be taken back too', () => {
    const ended = run(played, 'a', { type: 'end' });
    const refusalAt = (table, ms, typedName) =>
      attempt(table, 'other', { type: 'join', typedName }, table.movedAt + ms).refusal;
    for (const table of [ended, waitingForA]) {
      expect([MINUTE - 1, MINUTE].map((ms) => refusalAt(table, ms, 'a'))).toEqual([
        'name-repeated',
        'name-was-here',
      ]);
      const back = run(table, 'other', { ...asAna, isReclaiming: true }, MINUTE);
      expect([back.host, standings(back)]).toEqual(['other', standings(table)]);
      expect(attempt(back, 'c', { type: 'unstall' }, MINUTE).refusal).toBe('too-soon');
    }
    expect(refusalAt(waitingForA, MINUTE, 'c'), 'c is only waiting for a').toBe('name-repeated');
  });

  test('a name that was only in the lobby does not come back as a second row', () => {
    const taken = run(leave(lobby(match, 'b', 'c', 'a'), 'a'), 'other', asAna);
    const left = leave(playRound(run(taken, 'b', { type: 'start' }), 'other'), 'other');
    expect(attempt(left, 'a', { type: 'join' }).refusal).toBe('name-repeated');
  });

  test('whoever comes back in mid-round has their name and stack', () => {
    const { stack } = played.members[0];
    expect(tableView(join(playRound(leave(played, 'a'), 'b'), 'a'), 'a', 0).me).toMatchObject({
      name: 'a',
      stack,
    });
  });
});

test('with too few others, someone who sits out is dealt in and not waited for', () => {
  const skipped = playRound(skip(started(TRINTA, 'a', 'b'), 'b'));
  expect(waitingFor(run(skipped, 'b', trinta('next-round')).match)).toEqual([1]);
});
