import type { ReactNode } from 'react';
import type { Friends, Venue } from '@/app/_cards/venue';
import type { TableView } from '@/lib/play/view';
import { Join, NewTableButton } from './join';
import { AutoRefresh, RefreshButton } from './refresh';
import { Unstall } from './unstall';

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
      <p className="note">{table.closed ? 'Esta mesa foi encerrada.' : 'Esta partida foi encerrada.'}</p>
      <NewTableButton table={table} />
    </div>
  );
}

function Afterwards({ venue, table }: Place): ReactNode {
  if (table.me) return <RefreshButton venue={venue} />;
  return (
    <>
      {table.formerName && <Join venue={venue} table={table} />}
      <Ended table={table} />
    </>
  );
}

/** A phone's venue, with the parts that a table adds to a game's own screens. */
export function atTable(base: Omit<Venue, 'friends'>, code: string, table: TableView): Venue {
  const friends: Friends = {
    code,
    me: table.me && { name: table.me.name, isHost: table.me.isHost },
    isClosed: table.closed,
    waiting: (isInGame) => <Waiting venue={venue} table={table} isInGame={isInGame} />,
    refresh: (between) => (
      <>
        <RefreshButton venue={venue} />
        {between}
        <AutoRefresh venue={venue} table={table} />
      </>
    ),
    afterwards: () => (table.closed ? <Ended table={table} /> : <Afterwards venue={venue} table={table} />),
  };
  const venue = { ...base, friends };
  return venue;
}
