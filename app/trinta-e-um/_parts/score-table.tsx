import type { ReactNode } from 'react';
import { POINTS_FOR_A_WIN } from '@/lib/games/trinta-e-um/rules';
import type { Seat } from '@/lib/games/trinta-e-um/state';
import type { View } from '@/lib/games/trinta-e-um/view';

export function ScoreTable({ view: { seats, winners, round, phase } }: { view: View }): ReactNode {
  const firstKept = round - Number(phase === 'playing') - winners.length + 1;
  const earlier = ({ id, points }: Seat): number =>
    points - POINTS_FOR_A_WIN * winners.filter((won) => won.includes(id)).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="panel score" aria-label="Placar por rodada" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Jogador</th>
            <th scope="col">Total</th>
            {firstKept > 1 && <th scope="col">Antes</th>}
            {winners.map((_, at) => (
              <th scope="col" key={at}>{`${firstKept + at}ª`}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...seats]
            .sort((a, b) => b.points - a.points)
            .map((seat) => (
              <tr key={seat.id}>
                <th scope="row">
                  <bdi>{seat.name}</bdi>
                </th>
                <td>
                  <b>{seat.points}</b>
                </td>
                {firstKept > 1 && <td>{earlier(seat)}</td>}
                {winners.map((won, at) => (
                  <td key={at}>{won.includes(seat.id) ? POINTS_FOR_A_WIN : '·'}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
}
