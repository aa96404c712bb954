import { type Match, type MatchView, matchView, waitingFor } from '../match';
import type { SeatId, Seating } from '../seating';
import { NO_NAME } from '../standings';
import { absentFrom, hasEnded, isFull } from './members';
import { isBarred, type Member, memberOf, type Notice, seatedAt, type Table } from './state';

/** `stack` is null until they have had chips or points in this match. `wasHost` means that being skipped cost them that role. */
type OwnSeat = Pick<Member, 'id' | 'name' | 'decisions' | 'skipped' | 'stack'> & {
  isHost: boolean;
  wasHost: boolean;
};

export type TableView = {
  game: string;
  options: unknown;
  /** Null until the host starts. */
  match: MatchView | null;
  /** How the match before a rematch ended. */
  lastMatch: MatchView | null;
  /** The seat whose results are this player's own, even if they have left it. */
  ownSeat: SeatId | null;
  /** What happened to other members too recently for this player to have seen it. */
  notices: (Pick<Notice, 'kind' | 'wasHost'> & { name: string })[];
  seats: (Seating & { isHost: boolean; skipped: boolean })[];
  /** Null for a spectator. */
  me: OwnSeat | null;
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
  /** Whether a seat is free or, at a full table, could be taken back from another device. */
  hasSeatToOffer: boolean;
  hasEnded: boolean;
  closed: boolean;
};

/**
 * A notice is still shown after a move made within this time, because the mover's page may not have shown it
 * yet.
 */
export const NOTICE_MS = 15_000;

function isStillTrue({ kind }: Notice, member: Member | undefined): boolean {
  if (!member?.seated) return kind === 'left';
  return kind === 'skipped' ? member.skipped : kind === 'reclaimed';
}

function noticesFor(table: Table, me: Member): TableView['notices'] {
  return table.notices.flatMap((notice) => {
    const { seat, kind, at, wasHost } = notice;
    const member = table.members.find(({ id }) => id === seat);
    const isNews = seat !== me.id && me.activeAt < at + NOTICE_MS && isStillTrue(notice, member);
    return isNews ? { name: member?.name ?? NO_NAME, kind, wasHost } : [];
  });
}

/** What one player may see. It holds no player ids. `hintFor` is the decision for which a hint was asked. */
export function tableView(table: Table, player: string | null, now: number, hintFor?: number): TableView {
  const member = memberOf(table, player);
  const me = member?.seated ? member : null;
  const { match, lastMatch } = table;
  // The game hears of arrivals and departures only between rounds, so the table says who is present.
  const viewOf = (shown: Match, withHint: boolean): MatchView | null =>
    shown.state === null ? null : matchView(shown, me?.id ?? null, withHint, seatedAt(table));
  return {
    game: match.game.id,
    options: match.options,
    match: viewOf(match, hintFor === (me?.decisions ?? 0)),
    lastMatch: viewOf({ ...match, state: lastMatch, isStopped: true }, false),
    ownSeat: member?.id ?? null,
    notices: me ? noticesFor(table, me) : [],
    seats: seatedAt(table).map((seat) => ({
      id: seat.id,
      name: seat.name,
      bot: seat.bot,
      skipped: seat.skipped,
      isHost: seat.player !== null && seat.player === table.host,
    })),
    me: me && {
      id: me.id,
      name: me.name,
      decisions: me.decisions,
      isHost: table.host === player,
      wasHost: me.skipped && table.notices.some(({ seat, wasHost }) => seat === me.id && wasHost),
      skipped: me.skipped,
      stack: me.stack,
    },
    watching: isBarred(member, now) ? 'removed' : !me && player && table.host === player ? 'host' : null,
    formerName: member && !me ? member.name : null,
    waitingFor: waitingFor(match),
    idleMs: Math.max(0, now - table.movedAt),
    isFull: isFull(table),
    hasSeatToOffer: !isFull(table) || absentFrom(table, now).some(({ seated }) => seated),
    hasEnded: hasEnded(table),
    closed: table.closed,
  };
}
