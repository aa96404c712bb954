import { accept, type Result, refuse } from '../../result';
import type { BotLevel } from '../cast';
import {
  countDecision,
  type Match,
  type MatchCommand,
  playMatch,
  startMatch,
  stopMatch,
  waitingFor,
  withState,
} from '../match';
import type { SeatId } from '../seating';
import { nextSeed, type Seed } from '../shuffle';
import { changeMember, forgetStrangers, moveUp, type SeatRefusal, seat, unseat, withNotice } from './members';
import { dropPlayer, knows, reassign } from './players';
import { ABSENCE_MS, type Member, memberOf, nextSeating, seatedAt, seatingOf, type Table } from './state';

type HostCommand =
  | { type: 'add-bot'; level: BotLevel }
  | { type: 'remove' | 'move-up'; seat: SeatId }
  /** `readOptions` gives the table's `current` options, with any that the form states in their place. */
  | { type: 'choose' | 'start'; readOptions?(game: string, current: unknown): unknown }
  | { type: 'close' };

/**
 * `unstall` plays the turns of absent members, who sit out from then on. If the host is absent, the sender becomes
 * the host. `resume` only ends the sender's own sitting out, as every command does.
 */
export type SeatCommand = HostCommand | MatchCommand | { type: 'leave' | 'unstall' | 'resume' };

export type Command =
  { type: 'join'; typedName: string; isReclaiming?: boolean } | (SeatCommand & { decisions: number });

/** The table's own refusals. A game's refusals pass through beside them. */
export type TableRefusal =
  SeatRefusal | 'not-seated' | 'not-host' | 'round-under-way' | 'too-soon' | 'too-few-players';

export const openTable = (match: Match, host: string, seed: Seed, now: number): Table => ({
  match,
  lastMatch: null,
  seed,
  host,
  members: [],
  notices: [],
  nextId: 0,
  movedAt: now,
  closed: false,
});

export function command(table: Table, player: string, given: Command, now: number): Result<Table, string> {
  const result =
    given.type === 'join' ? join(table, player, given, now) : fromSeat(table, player, given, now);
  if (!result.ok) return result;
  const returning = given.type === 'join' ? memberOf(table, player)?.id : undefined;
  return accept(conclude(table, result.state, now, returning));
}

/** Gives one player's seat to another when the two are merged. */
export const handOver = (table: Table, from: string, to: string, now: number): Table =>
  from !== to && knows(table, from) ? conclude(table, reassign(table, from, to), now) : table;

/** Vacates the seat of someone who erases their data, and drops their id and name. A nameless row keeps their score. */
export const forgetPlayer = (table: Table, player: string, now: number): Table =>
  knows(table, player) ? conclude(table, dropPlayer(table, player, now), now) : table;

/** Runs after every change to a table. */
const conclude = (before: Table, after: Table, now: number, returning?: SeatId): Table =>
  timeNewTurn(before, forgetStrangers(settle(after)), now, returning);

/** Restarts the absence timer when a seat gets a new turn, unless it got the turn by leaving and coming back. */
function timeNewTurn(before: Table, after: Table, now: number, returning?: SeatId): Table {
  const isNewTurn = waitingFor(after.match).some(
    (id) => id !== returning && !waitingFor(before.match).includes(id),
  );
  return isNewTurn ? { ...after, movedAt: now } : after;
}

function join(
  table: Table,
  player: string,
  given: Command & { type: 'join' },
  now: number,
): Result<Table, string> {
  const member = memberOf(table, player);

  // The host has been waiting for guests, and gets a minute to notice a new one.
  const isNewGuest = !member && !table.match.state;
  return seat(isNewGuest ? { ...table, movedAt: now } : table, { ...given, player, bot: null }, now);
}

function fromSeat(
  table: Table,
  player: string,
  given: SeatCommand & { decisions: number },
  now: number,
): Result<Table, string> {
  const member = memberOf(table, player);
  if (!member?.seated) return refuse('not-seated');
  const decisions = countDecision(member.decisions, given.decisions);
  if (!decisions.ok) return decisions;
  if (table.closed) return refuse('ended');
  const counted = changeMember(table, member.id, {
    // A choice is safe to repeat, so it is not counted. The host's next tap then works even before the reply comes.
    decisions: given.type === 'choose' ? member.decisions : decisions.state,
    skipped: false,
    activeAt: now,
  });
  switch (given.type) {
    case 'leave':
      return accept(unseat(counted, member.id, now));
    case 'unstall':
      return unstall(counted, member, now);
    case 'resume':
      return accept(counted);
    case 'move':
    case 'end':
    case 'rematch':
      return move(counted, member, given, now);
    default:
      return table.host === player ? fromHost(counted, given, now) : refuse('not-host');
  }
}

function move(table: Table, member: Member, given: MatchCommand, now: number): Result<Table, string> {
  if (given.type === 'end' && table.host !== member.player) return refuse('not-host');
  const seed = given.type === 'rematch' ? nextSeed(table.seed) : table.seed;
  const keepsSeats = given.type === 'move' && table.match.game.seatsChange === 'at-the-rematch';
  const seating = keepsSeats ? seatingOf(seatedAt(table)) : nextSeating(table);
  const played = playMatch(table.match, member.id, given, { seating, seed, isTable: true });
  if (!played.ok) return played;
  const { match, kind } = played.state;
  const isTurn = kind === 'turn' || kind === 'draw';
  const { members } = changeMember(table, member.id, { turns: member.turns + Number(isTurn) });
  return accept({
    ...table,
    members: kind === 'rematch' ? members.map((one) => ({ ...one, stack: null })) : members,
    lastMatch: kind === 'rematch' ? table.match.state : table.lastMatch,
    match,
    seed,
    movedAt: kind === 'setting' ? table.movedAt : now,
  });
}

function fromHost(table: Table, given: HostCommand, now: number): Result<Table, string> {
  const { match } = table;
  const { game } = match;
  // Before the start the table waits for the host, so the host's work counts as a move.
  const active = match.state ? table : { ...table, movedAt: now };
  switch (given.type) {
    case 'add-bot':
      return game.seatLimits.bots
        ? seat(active, { typedName: '', player: null, bot: given.level }, now)
        : refuse('not-allowed');
    case 'remove':
    case 'move-up':
      if (!seatedAt(table).some(({ id }) => id === given.seat)) return refuse('not-allowed');
      if (given.type === 'move-up') return accept(moveUp(active, given.seat));
      return accept(unseat(changeMember(active, given.seat, { removedAt: now }), given.seat, now));
    case 'choose':
    case 'start': {
      if (match.state) return refuse('stale');
      const options = given.readOptions?.(game.id, match.options) ?? match.options;
      if (given.type === 'choose') return accept({ ...active, match: { ...match, options } });
      if (seatedAt(table).length < game.seatLimits.fewest) return refuse('too-few-players');
      return accept({ ...active, match: startMatch(game, seatingOf(seatedAt(table)), options, table.seed) });
    }
    case 'close': {
      const stopped = stopMatch(match);
      return stopped.ok ? accept({ ...table, match: stopped.state, closed: true }) : stopped;
    }
  }
}

const playSafely = (match: Match, seat: SeatId): Match =>
  withState(match, (state) => match.game.playSafely(state, seat));

function unstall(table: Table, asker: Member, now: number): Result<Table, string> {
  if (now - table.movedAt < ABSENCE_MS) return refuse('too-soon');
  const waited = waitingFor(table.match);
  const absent = waited.filter((id) => id !== asker.id);
  const host = memberOf(table, table.host);
  const isHostAbsent = !host?.seated || host.skipped || waited.length === 0 || absent.includes(host.id);
  const match = absent.reduce(playSafely, table.match);
  // Their open pages are now out of date.
  const members = table.members.map((one) =>
    absent.includes(one.id) ? { ...one, decisions: one.decisions + 1, skipped: true } : one,
  );
  const movedAt = waited.length > 0 && absent.length === 0 ? table.movedAt : now;
  const told = absent.reduce(
    (before, seat) => withNotice(before, { seat, kind: 'skipped', at: now, wasHost: seat === host?.id }),
    table,
  );
  return accept({ ...told, match, members, host: isHostAbsent ? asker.player : table.host, movedAt });
}

/** Makes the game agree with the members: it plays the turns of those who have left or sit out, and lets newcomers in. */
function settle(table: Table): Table {
  if (table.closed || table.match.state === null) return table;
  const { game } = table.match;
  const playing = game.seats(table.match.state);
  const members = table.members.map((member) => ({
    ...member,
    stack: playing.find(({ id }) => id === member.id)?.stack ?? member.stack,
  }));
  const seating = nextSeating({ ...table, members });
  const match =
    game.seatsChange === 'between-rounds'
      ? withState(table.match, (state) => game.reseat(state, seating))
      : table.match;
  const people = seatedAt(table).filter(({ bot }) => !bot);
  const present = people.filter(({ skipped }) => !skipped);
  // With nobody present the table waits for those who sit out, or else it would play on for ever.
  const awaited = present.length > 0 ? present : people;
  const gone = waitingFor(match).find((id) => !awaited.some((one) => one.id === id));
  return gone === undefined
    ? { ...table, members, match }
    : settle({ ...table, members, match: playSafely(match, gone) });
}
