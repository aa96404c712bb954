import { type MatchView, matchView, waitingFor } from '../match';
import type { SeatId, Seating } from '../seating';
import { NO_NAME, standingsOf } from '../standings';
import { hasEnded, isFull } from './members';
import { isBarred, type Member, memberOf, seatedAt, type Table } from './state';

export type TableView = {
  game: string;
  options: unknown;
  /** Null until the host starts. */
  match: MatchView | null;
  /** How the match before a rematch ended. */
  lastMatch: MatchView | null;
  /** The seat whose results are this player's own, even if they have left it. */
  ownSeat: SeatId | null;
  /** The members who left too recently for this player to have seen it. */
  departures: { name: string; wasHost: boolean }[];
  seats: (Seating & { isHost: boolean })[];
  /** Null for a spectator. */
  me: { id: SeatId; name: string; decisions: number; isHost: boolean; skipped: boolean } | null;
  /**
   * Why this player has no seat, if the page should say: they opened the table and have not sat yet, or were
   * removed.
   */
  watching: 'host' | 'removed' | null;
  /** The name under which a spectator sat here before. */
  formerName: string | null;
  waitingFor: SeatId[];
  idleMs: number;
  isFull: boolean;
  hasEnded: boolean;
  closed: boolean;
};

/**
 * A departure is still shown after a move made within this time, because the mover's page may not have shown it
 * yet.
 */
export const NOTICE_MS = 15_000;

function departuresFor(table: Table, me: Member): TableView['departures'] {
  return table.departures.flatMap(({ seat, at, wasHost }) => {
    const leaver = table.members.find(({ id }) => id === seat);
    return leaver?.seated || me.activeAt >= at + NOTICE_MS ? [] : { name: leaver?.name ?? NO_NAME, wasHost };
  });
}

/** The game hears of arrivals and departures only between rounds, so names and presence are taken from the table. */
function matchAt(table: Table, state: unknown, seat: SeatId | null, withHint: boolean): MatchView | null {
  if (state === null) return null;
  const { game } = table.match;
  const scores = game.scores(state).map((row) => ({
    ...row,
    name: table.members.find(({ id }) => id === row.seat)?.name ?? row.name,
  }));
  return { ...matchView(game, state, seat, withHint), standings: standingsOf(scores, seatedAt(table)) };
}

/** What one player may see. It holds no player ids. `hintFor` is the decision for which a hint was asked. */
export function tableView(table: Table, player: string | null, now: number, hintFor?: number): TableView {
  const member = memberOf(table, player);
  const me = member?.seated ? member : null;
  const { match } = table;
  return {
    game: match.game.id,
    options: match.options,
    match: matchAt(table, match.state, me?.id ?? null, hintFor === (me?.decisions ?? 0)),
    lastMatch: matchAt(table, table.lastMatch, me?.id ?? null, false),
    ownSeat: member?.id ?? null,
    departures: me ? departuresFor(table, me) : [],
    seats: seatedAt(table).map((seat) => ({
      id: seat.id,
      name: seat.name,
      bot: seat.bot,
      isHost: seat.player !== null && seat.player === table.host,
    })),
    me: me && {
      id: me.id,
      name: me.name,
      decisions: me.decisions,
      isHost: table.host === player,
      skipped: me.skipped,
    },
    watching: isBarred(member, now) ? 'removed' : !me && player && table.host === player ? 'host' : null,
    formerName: member && !me ? member.name : null,
    waitingFor: waitingFor(match),
    idleMs: Math.max(0, now - table.movedAt),
    isFull: isFull(table),
    hasEnded: hasEnded(table),
    closed: table.closed,
  };
}
