import { type NameFault, nameFault, tidyName } from '../../player/names';
import { accept, type Result, refuse } from '../../result';
import { isOver } from '../match';
import { type BotLevel, defaultName, type SeatId } from '../seating';
import { BENCH_SIZE } from '../standings';
import { type Member, memberOf, seatedAt, type Table } from './state';

export type SeatRefusal = NameFault | 'full' | 'ended';

const DEPARTURES_KEPT = 5;

export const changeMember = (table: Table, id: SeatId, changes: Partial<Member>): Table => ({
  ...table,
  members: table.members.map((member) => (member.id === id ? { ...member, ...changes } : member)),
});

export const isFull = (table: Table): boolean => seatedAt(table).length >= table.match.game.seatLimits.most;

export const hasEnded = (table: Table): boolean => table.closed || isOver(table.match);

/** `stem` begins the default name, used if none is typed. A returning player gets their former seat back. */
export type Arrival = { typedName: string; stem: string } & (
  | { player: string; bot: null }
  | { player: null; bot: BotLevel }
);

/** Seats a person or a bot. This is also allowed after a match has ended, so that they can play the rematch. */
export function seat(
  table: Table,
  { typedName, stem, player, bot }: Arrival,
  now: number,
): Result<Table, SeatRefusal> {
  const returning = memberOf(table, player);
  if (returning?.seated) return accept(table);
  if (table.closed) return refuse('ended');
  if (isFull(table)) return refuse('full');
  const taken = seatedAt(table).map(({ name }) => name);
  const known = table.members.map(({ name }) => name);
  const name = tidyName(typedName) || returning?.name || defaultName(stem, taken.length + 1, known);
  const fault = nameFault(name, taken);
  if (fault) return refuse(fault);

  const hosted = { ...table, host: table.host ?? player };
  if (returning) return accept(changeMember(hosted, returning.id, { name, seated: true, activeAt: now }));
  const member = {
    id: table.nextId,
    name,
    bot,
    player,
    seated: true,
    removedAt: null,
    skipped: false,
    stack: null,
    decisions: 0,
    turns: 0,
    activeAt: now,
    listedOn: null,
  };
  return accept({ ...hosted, members: [...table.members, member], nextId: table.nextId + 1 });
}

export const withNextHost = (table: Table): Table => ({
  ...table,
  host: seatedAt(table).find(({ player }) => player)?.player ?? null,
});

export function unseat(table: Table, id: SeatId, now: number): Table {
  const wasHost = memberOf(table, table.host)?.id === id;
  const isPerson = table.members.some((member) => member.id === id && !member.bot);
  const departures = isPerson
    ? [...table.departures.filter(({ seat }) => seat !== id), { seat: id, at: now, wasHost }].slice(
        -DEPARTURES_KEPT,
      )
    : table.departures;
  const left = { ...changeMember(table, id, { seated: false }), departures };
  return wasHost ? withNextHost(left) : left;
}

/** The rounds that a seat has played, in this match and the one before. */
export const roundsPlayed = ({ match, lastMatch }: Table, id: SeatId): number =>
  [match.state, lastMatch]
    .flatMap((state) => (state === null ? [] : match.game.scores(state)))
    .reduce((sum, { seat, rounds }) => sum + (seat === id ? rounds : 0), 0);

/**
 * Keeps at most `BENCH_SIZE` former members, preferring those who played, and removes all other names from the
 * game's state.
 */
export function forgetStrangers(table: Table): Table {
  const hasRow = ({ id }: Member): boolean => roundsPlayed(table, id) > 0;
  const remembered = table.members
    .filter((member) => !member.seated && (!member.bot || hasRow(member)))
    .sort((a, b) => Number(hasRow(a)) - Number(hasRow(b)) || a.activeAt - b.activeAt)
    .slice(-BENCH_SIZE);
  const members = table.members.filter((member) => member.seated || remembered.includes(member));
  const named = members.map(({ id }) => id);
  const anonymised = (state: unknown): unknown =>
    state === null ? null : table.match.game.anonymise(state, named);
  return {
    ...table,
    members,
    match: { ...table.match, state: anonymised(table.match.state) },
    lastMatch: anonymised(table.lastMatch),
  };
}

/** Moves a member one seat earlier in the order of play. */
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
