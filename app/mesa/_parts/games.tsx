// Each game's own screens, dressed for a table of friends.
import type { ReactNode } from 'react';
import { type Venue, venueAddress } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_components/focused-heading';
import { ShoeScreen } from '@/app/blackjack/_parts/shoe-screen';
import { summaryScreen } from '@/app/blackjack/_parts/summary-screen';
import { BlackjackTable } from '@/app/blackjack/_parts/table';
import { finalScreen, ScoreScreen } from '@/app/trinta-e-um/_parts/score-screens';
import { ScoreTable } from '@/app/trinta-e-um/_parts/score-table';
import { TrintaEUmTable } from '@/app/trinta-e-um/_parts/table';
import type { Advice } from '@/lib/games/blackjack/coach';
import type { View as BlackjackView } from '@/lib/games/blackjack/view';
import type { View as TrintaView } from '@/lib/games/trinta-e-um/view';
import type { TableView } from '@/lib/play/view';
import { Join, NewTableButton } from './join';
import { AutoRefresh, RefreshButton } from './refresh';
import { Unstall } from './unstall';

export type Screen = { content: ReactNode; layout?: 'play' };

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

export async function blackjackScreen(
  view: BlackjackView,
  advice: Advice | null,
  place: Place,
): Promise<Screen> {
  const { venue, table } = place;
  const back = venueAddress(venue);
  if (venue.query.ver === 'sapato') return { content: <ShoeScreen view={view} back={back} /> };
  if (table.closed)
    return {
      content: (
        <>
          <Ended table={table} />
          {
            await summaryScreen(
              view,
              view.me,
              <a className="button" href={venueAddress(venue, { ver: 'sapato' })}>
                Conferir o embaralhamento
              </a>,
            )
          }
        </>
      ),
    };
  if (venue.query.ver === 'resumo') {
    return {
      content: await summaryScreen(
        view,
        view.me,
        <a className="button primary docked" href={back}>
          Voltar à mesa
        </a>,
      ),
    };
  }
  const content = (
    <BlackjackTable
      view={view}
      venue={venue}
      table={view.table}
      advice={advice}
      top={<p className="own-name">{table.me ? <bdi>{table.me.name}</bdi> : 'Você está assistindo'}</p>}
      waiting={<Waiting {...place} isInGame={view.me !== null} />}
      extras={
        <>
          <RefreshButton venue={venue} />
          <a className="button quiet" href={venueAddress(venue, { ver: 'resumo' })}>
            Resumo
          </a>
          <AutoRefresh {...place} />
        </>
      }
    />
  );
  return { content, layout: 'play' };
}

export async function trintaScreen(view: TrintaView, place: Place): Promise<Screen> {
  const { venue, table } = place;
  if (table.closed) {
    return {
      content: (
        <>
          <Ended table={table} />
          <FocusedHeading>Placar</FocusedHeading>
          <ScoreTable view={view} />
        </>
      ),
    };
  }
  if (table.hasEnded) {
    const footer = table.me ? (
      <RefreshButton venue={venue} />
    ) : (
      <>
        {table.formerName && <Join {...place} />}
        <Ended table={table} />
      </>
    );
    return { content: await finalScreen(view, venue, footer) };
  }
  if (venue.query.ver === 'placar')
    return { content: <ScoreScreen view={view} back={venueAddress(venue)} /> };
  const content = (
    <TrintaEUmTable
      view={view}
      venue={venue}
      mayEnd={table.me?.isHost}
      waiting={<Waiting {...place} isInGame={view.own !== null} />}
      extras={
        <>
          <RefreshButton venue={venue} />
          <AutoRefresh {...place} />
        </>
      }
    />
  );
  return { content, layout: 'play' };
}
