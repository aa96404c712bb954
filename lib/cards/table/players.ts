// What merging and erasing players do to a table's members.
import { nameFault } from '../../player/names';
import { isOver } from '../match';
import { leadersOf, standingsOf } from '../standings';
import { changeMember, roundsPlayed, unseat, withNextHost } from './members';
import { type Member, memberOf, seatedAt, type Table } from './state';

export const knows = (table: Table, player: string): boolean =>
  table.host === player || memberOf(table, player) !== undefined;

const without = (table: Table, id: Member['id']): Table => ({
  ...table,
  members: table.members.filter((member) => member.id !== id),
});

export function dropPlayer(table: Table, player: string, now: number): Table {
  const member = memberOf(table, player);
  const vacated = member?.seated ? unseat(table, member.id, now) : table;
  const dropped = member ? without(vacated, member.id) : vacated;
  return dropped.host === player ? withNextHost(dropped) : dropped;
}

/** The dropped seat's row loses its name. So a finished match's winner is kept, or else the seat that has played more. */
function isBetterKept(table: Table, one: Member, other: Member): boolean {
  const { match } = table;
  const winners = isOver(match) ? leadersOf(standingsOf(match.game.scores(match.state), [])) : [];
  const won = ({ id }: Member): number => Number(winners.some(({ seat }) => seat === id));
  const rounds = ({ id }: Member): number => roundsPlayed(table, id);
  return (won(one) - won(other) || rounds(one) - rounds(other) || one.turns - other.turns) > 0;
}

/** Gives the seat of `from` to `to`. If both have one, only one is kept, and on a tie it is that of `to`. */
export function reassign(table: Table, from: string, to: string): Table {
  const [old, own] = [memberOf(table, from), memberOf(table, to)];
  const hosted = { ...table, host: table.host === from ? to : table.host };
  if (!old) return hosted;
  if (!own) return changeMember(hosted, old.id, { player: to });

  const [kept, dropped] = isBetterKept(table, old, own) ? [old, own] : [own, old];
  const rest = without(hosted, dropped.id);
  const seated = kept.seated || dropped.seated;
  const taken = seatedAt(rest).map(({ name }) => name);
  const isNameTaken = seated && !kept.seated && nameFault(kept.name, taken) !== null;
  const removals = [kept, dropped].flatMap(({ removedAt }) => removedAt ?? []);
  return changeMember({ ...rest, notices: rest.notices.filter(({ seat }) => seat !== dropped.id) }, kept.id, {
    player: to,
    seated,
    skipped: [kept, dropped].every((one) => one.skipped || !one.seated),
    name: isNameTaken ? dropped.name : kept.name,
    removedAt: seated || removals.length === 0 ? null : Math.max(...removals),
    // A page left open on the other seat must not move this one.
    decisions: Math.max(kept.decisions, dropped.decisions) + 1,
  });
}
