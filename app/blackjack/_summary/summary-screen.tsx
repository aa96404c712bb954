import type { ReactNode } from 'react';
import type { Scene } from '@/app/_cards/card-face';
import { type Venue, venueAddress } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { Figures } from '@/app/_site/frame/parts';
import { sharePanel } from '@/app/_site/share/share-panel';
import { Styles } from '@/app/_site/styles/styles';
import { count, formatNumber } from '@/app/_site/text/format';
import type { Mistake } from '@/lib/blackjack/rules/state';
import type { View } from '@/lib/blackjack/rules/view';
import { Review } from '../_coach/review';
import { DRILL_PATH } from '../paths';
import { signed } from '../words';
import { ChipChart } from './chip-chart';
import { type Row, rowsOf, Scoreboard } from './scoreboard';
import {
  accuracy,
  BLACKJACK_RESULT,
  blackjackMessage,
  blackjackResult,
  chipsOwned,
  drillLabel,
  leadText,
  shownName,
} from './summary';

function SeatFigures({ seat, standing, isNamed }: Row & { isNamed: boolean }): ReactNode {
  const { rounds, wins, losses, restarts, chipTrail } = seat.tally;
  return (
    <>
      <div className="stack">
        {isNamed && (
          <h3>
            <bdi translate="no">{shownName(standing ?? seat)}</bdi>
          </h3>
        )}
        <Figures
          items={[
            ['Fichas', formatNumber(chipsOwned(seat, standing))],
            ['Rodadas', formatNumber(rounds)],
            ['Acerto no treino', accuracy(seat.tally)],
          ]}
        />
        <Figures
          items={[
            ['Vitórias', formatNumber(wins)],
            ['Empates', formatNumber(rounds - wins - losses)],
            ['Derrotas', formatNumber(losses)],
          ]}
        />
        {standing && restarts > 0 && (
          <p className="soft">{`Saldo de ${signed(standing.score)}, contando ${count(restarts, 'recomeço')}.`}</p>
        )}
      </div>
      {rounds > 0 && <ChipChart trail={chipTrail} />}
    </>
  );
}

const MISTAKES_SHOWN = 3;

function Mistakes({ mistakes }: { mistakes: Mistake[] }): ReactNode {
  const older = mistakes.slice(MISTAKES_SHOWN);
  return (
    <section className="stack">
      <Styles sheet="lessons" />
      <h3>Erros recentes</h3>
      <Review decisions={mistakes.slice(0, MISTAKES_SHOWN)} />
      {older.length > 0 && (
        <details className="older">
          <summary>{`Mais ${count(older.length, 'erro')}`}</summary>
          <Review decisions={older} />
        </details>
      )}
    </section>
  );
}

function WaysOn({ venue }: { venue: Venue }): ReactNode {
  const { friends, path } = venue;
  if (friends?.isClosed) {
    return (
      <a className="button" href={venueAddress(venue, { ver: 'sapato' })}>
        Conferir o embaralhamento
      </a>
    );
  }
  if (friends) {
    return (
      <a className="button primary docked" href={venueAddress(venue)}>
        Voltar à mesa
      </a>
    );
  }
  return (
    <div className="row">
      <a className="button" href="/">
        Outros jogos
      </a>
      <a className="button primary" href={path}>
        Voltar à mesa
      </a>
    </div>
  );
}

export async function summaryScreen(scene: Scene<View>): Promise<ReactNode> {
  const { view, venue, standings } = scene;
  const { friends, query } = venue;
  const rows = rowsOf(scene);
  const ownSeat = friends ? friends.ownSeat : view.seats[0]?.id;
  const chosen =
    rows.find(({ seat }) => String(seat.id) === query.lugar) ?? rows.find(({ seat }) => seat.id === ownSeat);
  // Everyone around one phone shares from it. At a table each has their own.
  const mayShare = !friends || chosen?.seat.id === ownSeat;
  const result = chosen?.standing && blackjackResult(view.variant, chosen.seat, chosen.standing);
  const hasTable = rows.some((row) => row !== chosen);
  const lead = leadText(standings, friends?.isClosed ?? false);
  const mistakes = chosen?.seat.notebook?.mistakes ?? [];
  return (
    <>
      {lead ? (
        <section className="cloth outcome">
          <FocusedHeading>Resumo</FocusedHeading>
          <p>{lead}</p>
        </section>
      ) : (
        <FocusedHeading>Resumo</FocusedHeading>
      )}
      {hasTable && <Scoreboard rows={rows} chosen={chosen} venue={venue} />}
      {friends?.isClosed && friends.afterwards()}
      {chosen && <SeatFigures {...chosen} isNamed={hasTable} />}
      {mistakes.length > 0 && <Mistakes mistakes={mistakes} />}
      {!friends && (
        <a className="button" href={DRILL_PATH}>
          {drillLabel(view.seats, chosen?.seat)}
        </a>
      )}
      {mayShare &&
        result &&
        (await sharePanel(BLACKJACK_RESULT, result, blackjackMessage(result, chosen.seat.tally.chipTrail)))}
      <p className="soft">{`Saldo da banca: ${signed(view.reserve)}`}</p>
      <WaysOn venue={venue} />
    </>
  );
}
