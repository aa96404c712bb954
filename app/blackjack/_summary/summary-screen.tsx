import type { ReactNode } from 'react';
import { MoveButton, MovesForm } from '@/app/_cards/buttons';
import type { Scene } from '@/app/_cards/card-face';
import { EndButton, FinalScreen } from '@/app/_cards/final-screen';
import { venueAddress } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { Figures } from '@/app/_site/frame/parts';
import { sharePanel } from '@/app/_site/share/share-panel';
import { Styles } from '@/app/_site/styles/styles';
import { count, formatNumber } from '@/app/_site/text/format';
import type { Mistake } from '@/lib/blackjack/rules/state';
import type { View } from '@/lib/blackjack/rules/view';
import { Review } from '../_coach/review';
import { DRILL_PATH } from '../paths';
import { drillOfMistakes } from '../treino/address';
import { signed } from '../words';
import { ChipChart } from './chip-chart';
import { type Row, rowsOf, Scoreboard } from './scoreboard';
import {
  accuracy,
  BLACKJACK_RESULT,
  blackjackMessage,
  blackjackResult,
  chipsOwned,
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

const isSolo = ({ view, venue }: Scene<View>): boolean => !venue.friends && view.seats.length === 1;

/** The ways to end a group's match. They follow its standings, above one seat's long list of figures. */
function MatchButtons({ view, venue }: Scene<View>): ReactNode {
  return (
    <>
      {(view.round?.phase ?? 'settled') === 'settled' && <EndButton venue={venue} />}
      {venue.friends ? (
        venue.friends.lastMatch()
      ) : (
        <a className="button" href="/blackjack/jogadores">
          Nova partida
        </a>
      )}
    </>
  );
}

function WaysOn(scene: Scene<View>): ReactNode {
  const back = (look: string): ReactNode => (
    <a className={`button primary ${look}`} href={venueAddress(scene.venue)}>
      Voltar à mesa
    </a>
  );
  if (!isSolo(scene)) return back('docked');
  return (
    <div className="row">
      <a className="button" href="/">
        Outros jogos
      </a>
      {back('')}
    </div>
  );
}

/** The row whose figures are shown: the one that was tapped, or else the player's own. */
function chosenRow({ view, venue: { friends, query } }: Scene<View>, rows: Row[]): Row | undefined {
  const ownSeat = friends ? friends.ownSeat : view.seats[0]?.id;
  return (
    rows.find(({ seat }) => String(seat.id) === query.lugar) ?? rows.find(({ seat }) => seat.id === ownSeat)
  );
}

async function seatDetails(
  { view, venue: { friends } }: Scene<View>,
  row: Row,
  isNamed: boolean,
): Promise<ReactNode> {
  const { seat, standing } = row;
  // Everyone around one phone shares from it. At a table each has their own.
  const result =
    (!friends || seat.id === friends.ownSeat) && standing && blackjackResult(view.variant, seat, standing);
  const mistakes = seat.notebook?.mistakes ?? [];
  const drill = drillOfMistakes(mistakes);
  return (
    <>
      <SeatFigures {...row} isNamed={isNamed} />
      {mistakes.length > 0 && <Mistakes mistakes={mistakes} />}
      {!friends && view.seats.length === 1 && (
        <a className="button" href={drill ?? DRILL_PATH}>
          {drill ? 'Treinar essas mãos' : 'Treinar sem apostar'}
        </a>
      )}
      {result && (await sharePanel(BLACKJACK_RESULT, result, blackjackMessage(result, seat.tally.chipTrail)))}
    </>
  );
}

export async function summaryScreen(scene: Scene<View>): Promise<ReactNode> {
  const { view, venue, standings } = scene;
  const rows = rowsOf(scene);
  const chosen = chosenRow(scene, rows);
  const hasTable = rows.some((row) => row !== chosen);
  const lead = leadText(standings);
  const heading = <FocusedHeading>{isSolo(scene) ? 'Resumo' : 'Placar'}</FocusedHeading>;
  return (
    <>
      {lead ? (
        <section className="cloth outcome">
          {heading}
          <p>{lead}</p>
        </section>
      ) : (
        heading
      )}
      {hasTable && <Scoreboard rows={rows} chosen={chosen} venue={venue} />}
      {!isSolo(scene) && <MatchButtons {...scene} />}
      {chosen && (await seatDetails(scene, chosen, hasTable))}
      <p className="soft">{`Saldo da banca: ${signed(view.reserve)}`}</p>
      <WaysOn {...scene} />
    </>
  );
}

export async function finalScreen(scene: Scene<View>): Promise<ReactNode> {
  const { venue } = scene;
  const rows = rowsOf(scene);
  const chosen = chosenRow(scene, rows);
  return (
    <FinalScreen
      scene={scene}
      detail={({ score }) =>
        score === 0 ? 'Sem ganhar nem perder fichas.' : `Com saldo de ${signed(score)}.`
      }
      scoreboard={<Scoreboard rows={rows} chosen={chosen} venue={venue} />}
    >
      {!venue.friends && (
        <MovesForm venue={venue}>
          <MoveButton name="jogar">Voltar a jogar só</MoveButton>
        </MovesForm>
      )}
      {chosen?.standing && (await seatDetails(scene, chosen, true))}
      {!venue.friends?.isLookingBack && (
        <a className="button" href={venueAddress(venue, { ver: 'sapato' })}>
          Conferir as cartas
        </a>
      )}
    </FinalScreen>
  );
}
