import { listOfNames } from '@/app/_site/text/names';
import type { SeatId } from '@/lib/cards/seating';
import { leadersOf, type Standing } from '@/lib/cards/standings';
import type { Scene } from './card-face';

/**
 * The row that this phone shares, or null for someone who did not play. `me` is the seat of the only person around a
 * phone. A shared phone has no seat of its own, so it reports the winner's, with position 0.
 */
export function sharedRow(
  { standings, venue: { friends } }: Scene,
  me: SeatId | null,
): { row: Standing; position: number; winners: string } | null {
  const own = standings.find(({ seat }) => seat === (friends ? friends.ownSeat : me));
  const row = friends ? own : (own ?? standings[0]);
  const winners = listOfNames(leadersOf(standings).map(({ name }) => name));
  return row ? { row, position: own?.position ?? 0, winners } : null;
}
