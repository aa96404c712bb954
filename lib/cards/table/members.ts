import { isSameName, type NameFault, nameFault, tidyName } from '../../player/names';
import { accept, type Result, refuse } from '../../result';
import type { BotLevel } from '../cast';
import { isOver, waitingFor } from '../match';
import { defaultName, type SeatId } from '../seating';
import { BENCH_SIZE, NO_NAME } from '../standings';
import { ABSENCE_MS, isBarred, type Member, memberOf, type Notice, seatedAt, type Table } from './state';

export type SeatRefusal = NameFault | 'full' | 'ended' | 'removed' | 'name-was-here';

const NOTICES_KEPT = 5;

export const changeMember = (table: Table, id: SeatId, changes: Partial<Member>): Table => ({
  ...table,
  members: table.members.map((member) => (member.id === id ? { ...member, ...changes } : member)),
});

export const isFull = (table: Table): boolean => seatedAt(table).length >= table.match.game.seatLimits.most;

export const hasEnded = (table: Table): boolean => table.closed || isOver(table.match);

export const withNotice = (table: Table, notice: Notice): Table => ({
  ...table,
  notices: [...table.notices.filter(({ seat }) => seat !== notice.seat), notice].slice(-NOTICES_KEPT),
});

/** The rounds that a seat has played, in this match and the one before. */
export const roundsPlayed = ({ match, lastMatch }: Table, id: SeatId): number =>
  [match.state, lastMatch]
    .flatMap((state) => (state === null ? [] : match.game.scores(state)))
    .reduce((sum, { seat, rounds }) => sum + (seat === id ? rounds : 0), 0);

/** The members whose names nobody else may take, since two rows would then read the same. */
const namedAt = (table: Table): Member[] =>
  table.members.filter(({ id, seated }) => seated || roundsPlayed(table, id) > 0);

/**
 * The people who may be coming back on another device: those who left or were skipped and, after a minute without a
 * move, those whom the table is waiting for. If it waits for nobody, as after a match, that may be anyone.
 */
export function absentFrom(table: Table, now: number): Member[] {
  const waited = waitingFor(table.match);
  const hasStalled = (id: SeatId): boolean =>
    now - table.movedAt >= ABSENCE_MS && (waited.length === 0 || waited.includes(id));
  return namedAt(table).filter(
    ({ id, bot, seated, skipped }) => !bot && (!seated || skipped || hasStalled(id)),
  );
}

/** `isReclaiming` confirms that the person is the one who had this name here before. */
export type Arrival = { typedName: string; isReclaiming?: boolean } & (
  | { player: string; bot: null }
  | { player: null; bot: BotLevel }
);

/**
 * Seats a person or a bot, and gives a returning player their former seat. This is also allowed after a match has
 * ended, so that they can play the rematch.
 */
export function seat(
  table: Table,
  { typedName, isReclaiming, player, bot }: Arrival,
  now: number,
): Result<Table, SeatRefusal> {
  const own = memberOf(table, player);
  if (own?.seated) return accept(table);
  const known = table.members.map(({ name }) => name);
  const name = tidyName(typedName) || own?.name || defaultName(bot, seatedAt(table).length + 1, known);
  const vacant =
    own || bot ? undefined : absentFrom(table, now).findLast((one) => isSameName(one.name, name));
  if (isBarred(own, now)) return refuse('removed');
  if (table.closed) return refuse('ended');
  if (isFull(table) && !vacant?.seated) return refuse('full');
  const hosted = { ...table, host: table.host ?? player };
  const back = { player, seated: true, skipped: false, activeAt: now };
  if (vacant) {
    if (!isReclaiming) return refuse('name-was-here');
    if (isBarred(vacant, now)) return refuse('removed');
    const host = hosted.host === vacant.player ? player : hosted.host;
    // Someone who has just come back gets a whole minute for their turn.
    const movedAt = vacant.seated && !vacant.skipped ? now : table.movedAt;
    const told = withNotice(
      { ...hosted, host, movedAt },
      { seat: vacant.id, kind: 'reclaimed', at: now, wasHost: false },
    );
    return accept(changeMember(told, vacant.id, { ...back, listedOn: null }));
  }
  // A table stored in format 1 or 2 may have two rows of one name, and each of those people may still come back.
  const hasRowOfThatName = name === own?.name && roundsPlayed(table, own.id) > 0;
  const others = (hasRowOfThatName ? seatedAt(table) : namedAt(table)).filter((one) => one !== own);
  const fault = nameFault(
    name,
    others.map((one) => one.name),
  );
  if (fault) return refuse(fault);
  if (own) return accept(changeMember(hosted, own.id, { ...back, name }));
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

export function withNextHost(table: Table): Table {
  const people = seatedAt(table).filter(({ player }) => player);
  return { ...table, host: (people.find(({ skipped }) => !skipped) ?? people[0])?.player ?? null };
}

export function unseat(table: Table, id: SeatId, now: number): Table {
  const wasHost = memberOf(table, table.host)?.id === id;
  const isPerson = table.members.some((member) => member.id === id && !member.bot);
  const vacated = changeMember(table, id, { seated: false });
  const left = isPerson ? withNotice(vacated, { seat: id, kind: 'left', at: now, wasHost }) : vacated;
  return wasHost ? withNextHost(left) : left;
}

/**
 * Keeps at most `BENCH_SIZE` former members, preferring those who played, and gives every seat in the
 * game's state its member's name, or none.
 */
export function forgetStrangers(table: Table): Table {
  const hasRow = ({ id }: Member): boolean => roundsPlayed(table, id) > 0;
  const remembered = table.members
    .filter((member) => !member.seated && (!member.bot || hasRow(member)))
    .sort((a, b) => Number(hasRow(a)) - Number(hasRow(b)) || a.activeAt - b.activeAt)
    .slice(-BENCH_SIZE);
  const members = table.members.filter((member) => member.seated || remembered.includes(member));
  const nameOf = (seat: SeatId): string => members.find(({ id }) => id === seat)?.name ?? NO_NAME;
  const renamed = (state: unknown): unknown =>
    state === null ? null : table.match.game.rename(state, nameOf);
  return {
    ...table,
    members,
    match: { ...table.match, state: renamed(table.match.state) },
    lastMatch: renamed(table.lastMatch),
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
