import type { SeatId, Seating } from '../cards/seating';
import { gameOf, type MatchView, matchView, waitingFor } from './match';
import { hasEnded, isFull } from './members';
import { isBarred, memberOf, seatedAt, type Table } from './state';

export type TableView = {
  game: string;
  options: unknown;
  /** Null until the host starts. */
  match: MatchView | null;
  seats: (Seating & { isHost: boolean })[];
  /** Null for a spectator. */
  me: { id: SeatId; name: string; decisions: number; isHost: boolean; skipped: boolean } | null;
  /** Why a spectator is one, where it matters: they opened the table and have yet to sit, or were removed. */
  watching: 'host' | 'removed' | null;
  /** The name under which a spectator sat here before. */
  formerName: string | null;
  waitingFor: SeatId[];
  idleMs: number;
  isFull: boolean;
  hasEnded: boolean;
  closed: boolean;
};

/** What one phone may see. Players' ids stay behind. `hintFor` is the decision for which a hint was asked. */
export function tableView(table: Table, player: string | null, now: number, hintFor?: number): TableView {
  const member = memberOf(table, player);
  const me = member?.seated ? member : null;
  const { match } = table;
  return {
    game: match.game,
    options: match.options,
    match:
      match.state === null
        ? null
        : matchView(gameOf(match.game), match.state, me?.id ?? null, hintFor === (me?.decisions ?? 0)),
    seats: seatedAt(table).map(({ id, name, bot, owner }) => ({
      id,
      name,
      bot,
      isHost: owner !== null && owner === table.host,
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
