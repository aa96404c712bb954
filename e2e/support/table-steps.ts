// Playing at a table without a store. A player's name is their id, unless one is typed.
import { expect } from 'vitest';
import { blackjack as blackjackGame } from '@/lib/blackjack/card-game';
import { type Match, waitingFor } from '@/lib/cards/match';
import { memberOf, seatedAt, type Table } from '@/lib/cards/table/state';
import { command, openTable } from '@/lib/cards/table/table';
import { tableView } from '@/lib/cards/table/view';
import { trintaEUm } from '@/lib/trinta-e-um/card-game';
import { moveIn } from './commands';

export const BLACKJACK: Match = {
  game: blackjackGame,
  options: { variant: 'cassino' },
  state: null,
  isStopped: false,
};
export const TRINTA: Match = {
  game: trintaEUm,
  options: { drawOrder: false, atOnce: false, target: null },
  state: null,
  isStopped: false,
};
export const MINUTE = 60_000;

export const attempt = (table: Table, who: string, given, now = 0) =>
  command(table, who, { typedName: who, decisions: memberOf(table, who)?.decisions ?? 0, ...given }, now);

export function run(table: Table, who: string, given, now = 0): Table {
  const result = attempt(table, who, given, now);
  expect(result.refusal).toBeUndefined();
  return result.state;
}

export const join = (table: Table, who: string) => run(table, who, { type: 'join' });
export const lobby = (match: Match, ...people: string[]) =>
  people.reduce(join, openTable(match, people[0], '07'.repeat(32), 0));
export const started = (match: Match, ...people: string[]) =>
  run(lobby(match, ...people), people[0], { type: 'start' });
export const trinta = (type: string) =>
  type === 'end' || type === 'rematch' ? { type } : moveIn('trinta-e-um', { type });
export const blackjack = (type: string) => moveIn('blackjack', { type, amount: 100 });
export const names = (table: Table) => seatedAt(table).map(({ name }) => name);

export const standings = (table: Table) => tableView(table, null, 0).match.standings;

/** Everyone keeps or stands until the round is over. In Blackjack, the `bettors` bet first and the rest pass. */
export function playRound(before: Table, ...bettors: string[]): Table {
  let table = before;
  const next = () => table.members.find(({ id }) => id === waitingFor(table.match)[0]).player;
  if (table.match.game === TRINTA.game) {
    if (table.match.state.phase === 'showdown') table = run(table, table.host, trinta('next-round'));
    while (table.match.state.phase === 'playing') table = run(table, next(), trinta('keep'));
    return table;
  }
  for (const { player } of seatedAt(table).filter(({ skipped }) => !skipped))
    table = run(table, player, blackjack(bettors.includes(player) ? 'bet' : 'pass'));
  while (table.match.state.round.phase !== 'settled')
    table = run(
      table,
      next(),
      blackjack(table.match.state.round.phase === 'insurance' ? 'decline' : 'stand'),
    );
  return table;
}
