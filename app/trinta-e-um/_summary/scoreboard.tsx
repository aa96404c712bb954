import type { ReactNode } from 'react';
import { StandingName } from '@/app/_cards/seat-name';
import type { MatchView } from '@/lib/cards/match';
import type { Standing } from '@/lib/cards/standings';
import { POINTS_FOR_A_WIN } from '@/lib/trinta-e-um/rules/rules';
import type { View } from '@/lib/trinta-e-um/rules/view';

export function Scoreboard({ view: { winners, round, phase }, standings }: MatchView<View>): ReactNode {
  const firstKept = round - Number(phase === 'playing') - winners.length + 1;
  const earlier = ({ seat, score }: Standing): number =>
    score - POINTS_FOR_A_WIN * winners.filter((won) => won.includes(seat)).length;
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
          {standings.map((row) => (
            <tr key={row.seat}>
              <th scope="row">
                <StandingName {...row} />
              </th>
              <td>
                <b>{row.score}</b>
              </td>
              {firstKept > 1 && <td>{earlier(row)}</td>}
              {winners.map((won, at) => (
                <td key={at}>{won.includes(row.seat) ? POINTS_FOR_A_WIN : '·'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
