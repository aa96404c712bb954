import type { ReactNode } from 'react';
import { type Venue, venueAddress } from '@/app/_cards/venue';
import { withQuery } from '@/app/_site/text/url';
import type { TableView } from '@/lib/cards/table/view';
import { paceAfter, REFRESH_SECONDS } from './poll-pace';
import { UntilScript } from './until-script';

/** Whether the player has nothing to decide or type, so that a reload loses nothing. */
function isWaiting({ me, waitingFor, isFull, hasEnded, match }: TableView): boolean {
  if (hasEnded) return false;
  if (!me) return isFull;
  const isHostBetweenRounds = me.isHost && match !== null && waitingFor.length === 0;
  return !waitingFor.includes(me.id) && !isHostBetweenRounds;
}

/** Tells the styles how a waiting player's page is reloaded when no script is polling. */
export function reloadsOf({ query }: Venue, table: TableView): 'auto' | 'by-hand' | undefined {
  if (!isWaiting(table)) return undefined;
  return query.auto ? 'auto' : 'by-hand';
}

export function RefreshButton({ venue }: { venue: Venue }): ReactNode {
  return (
    <a className="button quiet" href={venueAddress(venue)} data-refresh>
      Atualizar
    </a>
  );
}

/** Until script runs: a switch for reloading the page every few seconds, which runs only while the player waits. */
export function AutoRefresh({ venue, table }: { venue: Venue; table: TableView }): ReactNode {
  if (!isWaiting(table)) return null;
  const pace = paceAfter(table.idleMs);
  const isOn = Boolean(venue.query.auto);
  const state = isOn ? (pace === 'stopped' ? 'em pausa' : 'ligada') : 'desligada';
  return (
    <UntilScript>
      {isOn && pace !== 'stopped' && (
        <meta httpEquiv="refresh" content={`${REFRESH_SECONDS[pace]}; url=${venueAddress(venue)}`} />
      )}
      <a className="button quiet auto" href={withQuery(venue.path, { auto: isOn ? undefined : '1' })}>
        {`Atualização automática: ${state}`}
      </a>
    </UntilScript>
  );
}
