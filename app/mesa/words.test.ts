import { expect, test } from 'vitest';
import { join, MINUTE, run, started, TRINTA, trinta } from '@/e2e/support/table-steps';
import { forgetPlayer } from '@/lib/cards/table/table';
import { NOTICE_MS, tableView } from '@/lib/cards/table/view';
import { tableNews, withForgottenNamed } from './words';

const table = started(TRINTA, 'Ana', 'Bia', 'Caio', 'Davi');
const leave = (at, who) => run(at, who, { type: 'leave' });
const seenBy = (at, who) => withForgottenNamed(tableView(at, who, 0));
const news = (at, who) => tableNews(seenBy(at, who), { skipText: () => 'Nada mudou.' });

test('the others are told who left, and who organises now', () => {
  expect(news(leave(table, 'Bia'), 'Ana')).toBe('Bia saiu da mesa.');
  expect(news(leave(leave(table, 'Bia'), 'Caio'), 'Ana')).toBe('Bia e Caio saíram da mesa.');
  expect(['Ana', 'Bia', 'Caio'].map((who) => news(leave(table, 'Ana'), who))).toEqual([
    '',
    'Ana saiu da mesa. Agora você organiza.',
    'Ana saiu da mesa. Quem organiza é Bia.',
  ]);
});

test('the notice outlasts a move made at the same moment, but not a later one or a return', () => {
  const left = leave(table, 'Bia');
  const after = (now) => run(left, 'Ana', trinta('keep'), now);
  expect([after(1), after(NOTICE_MS), join(left, 'Bia')].map((at) => news(at, 'Ana'))).toEqual([
    'Bia saiu da mesa.',
    '',
    '',
  ]);
});

test('someone erased is nameless in the notice, the standings and the game', () => {
  const seen = seenBy(forgetPlayer(leave(table, 'Bia'), 'Bia', 0), 'Ana');
  expect(tableNews(seen, {})).toBe('Alguém saiu da mesa.');
  expect([seen.match.standings[1].name, seen.match.view.seats[1].name]).toEqual([
    'Alguém que saiu',
    'Alguém que saiu',
  ]);
});

test('a skip and a return on another device are told, and who organises if that changed', () => {
  const skipped = run(table, 'Bia', { type: 'unstall' }, MINUTE);
  expect(['Ana', 'Bia', 'Caio'].map((who) => news(skipped, who))).toEqual([
    'Pularam a sua vez. Nada mudou. Quem organiza é Bia.',
    'Ana não respondeu, e a mesa segue. Agora você organiza.',
    'Ana não respondeu, e a mesa segue. Quem organiza é Bia.',
  ]);
  const guestSkipped = run(run(table, 'Ana', trinta('keep')), 'Ana', { type: 'unstall' }, MINUTE);
  expect(news(guestSkipped, 'Bia')).toBe('Pularam a sua vez. Nada mudou.');
  expect(news(run(skipped, 'Ana', { type: 'resume' }, MINUTE), 'Caio')).toBe('');
  const back = run(skipped, 'other', { type: 'join', typedName: 'ana', isReclaiming: true }, MINUTE);
  expect([news(back, 'other'), news(back, 'Caio')]).toEqual([
    '',
    'Ana voltou ao seu lugar, de outro navegador.',
  ]);
});
