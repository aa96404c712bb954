import type { SeatId, Seating } from '../cards/seating';
import type { TableName } from '../games/blackjack/rules';
import * as blackjack from '../games/blackjack/view';
import * as trinta from '../games/trinta-e-um/view';
import { waitingFor } from './match';
import { hasEnded, isFull } from './members';
import { isBarred, memberOf, seatedAt, type Table } from './state';

export type MatchView =
  | { game: 'blackjack'; table: TableName; view: blackjack.View | null }
  | { game: 'trinta-e-um'; view: trinta.View | null };

export type TableView = {
  match: MatchView;
  seats: (Seating & { isHost: boolean })[];
  /** Null for a spectator. */
  me: { id: SeatId; name: string; decisions: number; isHost: boolean; skipped: boolean } | null;
  /** Why a spectator is one, where it matters: they opened the table and have yet to sit, or were removed. */
  standing: 'host' | 'removed' | null;
  /** The name under which a spectator sat here before. */
  formerName: string | null;
  waitingFor: SeatId[];
  idleMs: number;
  isFull: boolean;
  hasEnded: boolean;
  closed: boolean;
};

/** What one phone may see. Players' ids stay behind. */
export function tableView(table: Table, player: string | null, now: number): TableView {
  const member = memberOf(table, player);
  const me = member?.seated ? member : null;
  const { match } = table;
  const seat = me?.id ?? null;
  return {
    match:
      match.game === 'blackjack'
        ? { game: match.game, table: match.table, view: match.state && blackjack.view(match.state, seat) }
        : { game: match.game, view: match.state && trinta.view(match.state, seat) },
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
    standing: isBarred(member, now) ? 'removed' : !me && player && table.host === player ? 'host' : null,
    formerName: member && !me ? member.name : null,
    waitingFor: waitingFor(match),
    idleMs: Math.max(0, now - table.movedAt),
    isFull: isFull(table),
    hasEnded: hasEnded(table),
    closed: table.closed,
  };
}
