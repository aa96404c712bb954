import type { ReactNode } from 'react';
import { type Venue, venueAddress } from '@/app/_cards/venue';
import type { TableView } from '@/lib/cards/table/view';

type Place = { venue: Venue; table: TableView };

const SCREEN = 'anterior';

export const isLookingBack = ({ query }: Pick<Venue, 'query'>, { lastMatch }: TableView): boolean =>
  lastMatch !== null && query.ver === SCREEN;

export function LastMatchButton({ venue, table }: Place): ReactNode {
  if (!table.lastMatch) return null;
  return (
    <a className="button" href={venueAddress(venue, { ver: SCREEN })}>
      Ver a partida anterior
    </a>
  );
}

/** Anyone may start a rematch while others are still reading the result, so its first round links to that result. */
export function RematchNote({ venue, table: { match, lastMatch, ownSeat } }: Place): ReactNode {
  const hasPlayedIt = lastMatch?.standings.some(({ seat }) => seat === ownSeat);
  if (!hasPlayedIt || match?.standings.some(({ rounds }) => rounds > 1)) return null;
  return (
    <p className="note">
      Revanche! <a href={venueAddress(venue, { ver: SCREEN })}>Ver a partida anterior</a>
    </p>
  );
}
