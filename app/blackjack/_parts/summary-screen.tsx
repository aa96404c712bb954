import type { ReactNode } from 'react';
import type { Scene } from '@/app/_cards/card-face';
import { type Venue, venueAddress } from '@/app/_cards/venue';
import { Figures } from '@/app/_components/figures';
import { FocusedHeading } from '@/app/_components/focused-heading';
import { sharePanel } from '@/app/_share/share-panel';
import { formatNumber } from '@/app/_text/format';
import type { Seat } from '@/lib/games/blackjack/state';
import type { View } from '@/lib/games/blackjack/view';
import { ChipChart } from './chip-chart';
import { accuracy, BLACKJACK_RESULT, blackjackResult } from './summary';
import { signed } from './words';

function Scoreboard({ view, standings }: Scene<View>): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th>Jogador</th>
          <th>Vitórias</th>
          <th>Acerto</th>
          <th>Fichas</th>
        </tr>
      </thead>
      <tbody>
        {standings
          .flatMap(({ seat }) => view.seats.filter(({ id }) => id === seat))
          .map(({ id, name, chips, tally }) => (
            <tr key={id}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{`${tally.wins}/${tally.rounds}`}</td>
              <td>{accuracy(tally)}</td>
              <td>{formatNumber(chips)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

async function ownFigures(view: View, seat: Seat): Promise<ReactNode> {
  const { rounds, wins, losses, chipTrail } = seat.tally;
  return (
    <>
      <div className="stack">
        {view.seats.length > 1 && (
          <h3>
            <bdi>{seat.name}</bdi>
          </h3>
        )}
        <Figures
          items={[
            ['Fichas', formatNumber(seat.chips)],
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
      </div>
      {rounds > 0 && <ChipChart trail={chipTrail} />}
      {rounds > 0 && (await sharePanel(BLACKJACK_RESULT, blackjackResult(view.variant, seat)))}
    </>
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
  const { view, venue } = scene;
  const seat = venue.friends ? view.me : view.seats[0];
  return (
    <>
      {venue.friends?.isClosed && venue.friends.afterwards()}
      <FocusedHeading>Resumo</FocusedHeading>
      {view.seats.length > 1 && <Scoreboard {...scene} />}
      {seat && (await ownFigures(view, seat))}
      <p className="soft">{`Saldo da banca: ${signed(view.reserve)}`}</p>
      <WaysOn venue={venue} />
    </>
  );
}
