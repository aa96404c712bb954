import type { ReactNode } from 'react';
import { MoveButton } from '@/app/_cards/buttons';
import { type Friends, type Venue, venueAddress } from '@/app/_cards/venue';
import { cardFace } from '@/app/_faces';
import { count } from '@/app/_site/text/format';
import { isolated } from '@/app/_site/text/names';
import type { TableView } from '@/lib/cards/table/view';
import { CommandForm, Unstall } from '../_lobby/command-form';
import { Join, NewTableButton } from '../_lobby/join';
import { AutoRefresh, RefreshButton } from '../_refresh/refresh';
import { isLookingBack, LastMatchButton } from './last-match';

type Place = { venue: Venue; table: TableView };

/** The button with which someone who was skipped stops sitting out. */
function Resume({ venue }: { venue: Venue }): ReactNode {
  return (
    <CommandForm venue={venue}>
      <MoveButton name="voltar" look="primary">
        Voltar a jogar
      </MoveButton>
    </CommandForm>
  );
}

function Waiting({ venue, table, isInGame }: Place & { isInGame: boolean }): ReactNode {
  const { me } = table;
  if (!me) return <Join venue={venue} table={table} />;
  const { game, stackUnit } = cardFace(table.game);
  const stack = me.stack === null ? '' : `, com ${count(me.stack, stackUnit)}`;
  const next = game.seatsChange === 'at-the-rematch' ? 'partida' : 'rodada';
  const when = me.skipped ? 'está de fora' : `entra na próxima ${next}`;
  return (
    <>
      {!isInGame && <p className="waiting">{`${isolated(me.name)}, você ${when}${stack}.`}</p>}
      {me.skipped ? <Resume venue={venue} /> : <Unstall venue={venue} table={table} />}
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
      <a className="button primary" href={venueAddress(venue)}>
        Voltar à mesa
      </a>
    );
  }
  if (table.closed) return <Ended table={table} />;
  if (table.me) {
    return (
      <>
        {table.me.skipped && <Resume venue={venue} />}
        <RefreshButton venue={venue} />
      </>
    );
  }
  const canJoin = !table.isFull && table.watching !== 'removed';
  return (
    <div className="stack">
      {canJoin && <p className="note">Entre na mesa para jogar a revanche.</p>}
      <Join venue={venue} table={table} />
      {table.hasSeatToOffer && <NewTableButton table={table} />}
    </div>
  );
}

/** A phone's venue, with the parts that a table adds to a game's own screens. */
export function atTable(base: Omit<Venue, 'friends'>, code: string, table: TableView): Venue {
  const friends: Friends = {
    code,
    me: table.me && { name: table.me.name, isHost: table.me.isHost, isSittingOut: table.me.skipped },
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
