import {
  type BotLevel,
  defaultName,
  type NameFault,
  nameFault,
  type SeatId,
  tidyName,
} from '../cards/seating';
import { accept, type Result, refuse } from '../result';
import { gameOf, isOver } from './match';
import { type Member, memberOf, seatedAt, type Table } from './state';

export type SeatRefusal = NameFault | 'full' | 'ended';

/** How many people who have left are remembered. */
const DEPARTED_KEPT = 20;

export const changeMember = (table: Table, id: SeatId, changes: Partial<Member>): Table => ({
  ...table,
  members: table.members.map((member) => (member.id === id ? { ...member, ...changes } : member)),
});

export const isFull = (table: Table): boolean =>
  seatedAt(table).length >= gameOf(table.match.game).seatLimits.most;

export const hasEnded = (table: Table): boolean => table.closed || isOver(table.match);

/** `stem` names whoever types no name. Someone who was here before gets their place back. */
export type Arrival = { typedName: string; stem: string } & (
  | { owner: string; bot: null }
  | { owner: null; bot: BotLevel }
);

export function seat(table: Table, { typedName, stem, owner, bot }: Arrival): Result<Table, SeatRefusal> {
  const returning = memberOf(table, owner);
  if (returning?.seated) return accept(table);
  if (table.closed || (hasEnded(table) && !returning && !bot)) return refuse('ended');
  if (isFull(table)) return refuse('full');
  const taken = seatedAt(table).map(({ name }) => name);
  const name = tidyName(typedName) || returning?.name || defaultName(stem, taken.length + 1, taken);
  const fault = nameFault(name, taken);
  if (fault) return refuse(fault);

  const hosted = { ...table, host: table.host ?? owner };
  if (returning) return accept(changeMember(hosted, returning.id, { name, seated: true }));
  const member = {
    id: table.nextId,
    name,
    bot,
    owner,
    seated: true,
    removedAt: null,
    skipped: false,
    stack: null,
    decisions: 0,
    listedOn: null,
  };
  return accept({ ...hosted, members: [...table.members, member], nextId: table.nextId + 1 });
}

export function unseat(table: Table, id: SeatId): Table {
  const { members } = changeMember(table, id, { seated: false });
  const departed = members.filter(({ seated, bot }) => !seated && !bot).slice(-DEPARTED_KEPT);
  const left = { ...table, members: members.filter((member) => member.seated || departed.includes(member)) };
  const wasHost = memberOf(table, table.host)?.id === id;
  return wasHost ? { ...left, host: seatedAt(left).find(({ owner }) => owner)?.owner ?? null } : left;
}

/** One place earlier in the order of play. */
export function moveUp(table: Table, id: SeatId): Table {
  const seated = seatedAt(table);
  const at = seated.findIndex((member) => member.id === id);
  const [before, moving] = [seated[at - 1], seated[at]];
  if (!before || !moving) return table;
  return {
    ...table,
    members: table.members.map((member) =>
      member === before ? moving : member === moving ? before : member,
    ),
  };
}

/** If both players are seated, `to` keeps their own seat and the other is vacated. */
export function reassign(table: Table, from: string, to: string): Table {
  const [old, own] = [memberOf(table, from), memberOf(table, to)];
  const hosted = { ...table, host: table.host === from ? to : table.host };
  if (!old) return hosted;
  if (own?.seated) return unseat(hosted, old.id);
  return changeMember({ ...hosted, members: table.members.filter((member) => member !== own) }, old.id, {
    owner: to,
  });
}
