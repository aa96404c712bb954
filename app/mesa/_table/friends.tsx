import type { ReactNode } from 'react';
import { type Friends, type Venue, venueAddress } from '@/app/_cards/venue';
import type { TableView } from '@/lib/cards/table/view';
import { Unstall } from '../_lobby/command-form';
import { Join, NewTableButton } from '../_lobby/join';
import { AutoRefresh, RefreshButton } from '../_refresh/refresh';
import { isLookingBack, LastMatchButton } from './last-match';

type Place = { venue: Venue; table: TableView };

function Waiting({ venue, table, isInGame }: Place & { isInGame: boolean }): ReactNode {
  if (!table.me) return <Join venue={venue} table={table} />;
  return (
    <>
      {!isInGame && <p className="waiting">Você entra na próxima rodada.</p>}
      <Unstall venue={venue} table={table} />
    </>
  );
}

export function Ended({ table }: { table: TableView }): ReactNode {
  return (
    <div className="stack">
      <p className="note">Esta mesa foi encerrada.</p>
      <NewTableButton table={table} />
    </div>
  );
}

function Afterwards({ venue, table }: Place): ReactNode {
  if (isLookingBack(venue, table)) {
    return (
      <a className="button primary docked" href={venueAddress(venue)}>
        Voltar à mesa
      </a>
    );
  }
  if (table.closed) return <Ended table={table} />;
  if (table.me) return <RefreshButton venue={venue} />;
  const canJoin = !table.isFull && table.watching !== 'removed';
  return (
    <div className="stack">
      {canJoin && <p className="note">Entre na mesa para jogar a revanche.</p>}
      <Join venue={venue} table={table} />
      {!table.isFull && <NewTableButton table={table} />}
    </div>
  );
}

/** A phone's venue, with the parts that a table adds to a game's own screens. */
export function atTable(base: Omit<Venue, 'friends'>, code: string, table: TableView): Venue {
  const friends: Friends = {
    code,
    me: table.me && { name: table.me.name, isHost: table.me.isHost },
    ownSeat: table.ownSeat,
    isClosed: table.closed,
    isLookingBack: isLookingBack(base, table),
    lastMatch: () => <LastMatchButton venue={venue} table={table} />,
    waiting: (isInGame) => <Waiting venue={venue} table={table} isInGame={isInGame} />,
    refresh: (between) => (
      <>
        <RefreshButton venue={venue} />
        {between}
        <AutoRefresh venue={venue} table={table} />
      </>
    ),
    afterwards: () => <Afterwards venue={venue} table={table} />,
  };
  const venue = { ...base, friends };
  return venue;
}
