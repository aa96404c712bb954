import type { ReactNode } from 'react';
import { Figures } from '@/app/_components/figures';
import { FocusedHeading } from '@/app/_components/focused-heading';
import { sharePanel } from '@/app/_share/share-panel';
import { formatNumber } from '@/app/_text/format';
import type { Seat } from '@/lib/games/blackjack/state';
import type { View } from '@/lib/games/blackjack/view';
import { ChipChart } from './chip-chart';
import { accuracy, blackjackResult } from './summary';
import { signed } from './words';

function Standings({ seats }: { seats: Seat[] }): ReactNode {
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
        {[...seats]
          .sort((a, b) => b.chips - a.chips)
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
      {rounds > 0 && (await sharePanel(blackjackResult(view.table, seat)))}
    </>
  );
}

/** `seat` is whose figures and share link to show; `footer` offers the ways on. */
export async function summaryScreen(
  view: View,
  seat: Seat | null | undefined,
  footer: ReactNode,
): Promise<ReactNode> {
  return (
    <>
      <FocusedHeading>Resumo</FocusedHeading>
      {view.seats.length > 1 && <Standings seats={view.seats} />}
      {seat && (await ownFigures(view, seat))}
      <p className="soft">{`Saldo da banca: ${signed(view.reserve)}`}</p>
      {footer}
    </>
  );
}
