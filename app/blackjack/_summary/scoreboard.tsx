import type { ReactNode } from 'react';
import type { Scene } from '@/app/_cards/card-face';
import { StandingName } from '@/app/_cards/seat-name';
import { venueAddress } from '@/app/_cards/venue';
import { formatNumber } from '@/app/_site/text/format';
import type { Seat } from '@/lib/blackjack/rules/state';
import type { View } from '@/lib/blackjack/rules/view';
import type { Standing } from '@/lib/cards/standings';
import { signed } from '../words';
import { chipsOwned, shownName } from './summary';

export type Row = { seat: Seat; standing?: Standing };

/** The standings, and below them whoever has yet to finish a round. */
export function rowsOf({ view: { seats, bench }, standings }: Scene<View>): Row[] {
  const ranked = standings.flatMap((standing) =>
    [...seats, ...bench].filter(({ id }) => id === standing.seat).map((seat) => ({ seat, standing })),
  );
  const unranked = seats.filter(({ id }) => !standings.some(({ seat }) => seat === id));
  return [...ranked, ...unranked.map((seat) => ({ seat }))];
}

type Props = Pick<Scene, 'venue'> & { rows: Row[]; chosen: Row | undefined };

export function Scoreboard({ rows, chosen, venue }: Props): ReactNode {
  return (
    <div className="stack">
      <table className="ranking">
        <thead>
          <tr>
            <th scope="col">Jogador</th>
            <th scope="col">Vitórias</th>
            <th scope="col">Fichas</th>
            <th scope="col">Saldo</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, standing }) => (
            <tr key={seat.id}>
              <th scope="row">
                <a
                  href={venueAddress(venue, {
                    ver: venue.friends?.isLookingBack ? venue.query.ver : 'resumo',
                    lugar: String(seat.id),
                  })}
                  aria-current={seat === chosen?.seat || undefined}
                >
                  <span className="position" aria-hidden="true">
                    {standing && `${standing.position}º`}
                  </span>
                  <span>
                    <StandingName name={shownName(standing ?? seat)} hasLeft={standing?.hasLeft ?? false} />
                  </span>
                </a>
              </th>
              <td>{`${seat.tally.wins}/${seat.tally.rounds}`}</td>
              <td>{formatNumber(chipsOwned(seat, standing))}</td>
              <td>
                <b>{standing ? signed(standing.score) : '—'}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="soft">Saldo é o que ganhou menos o que perdeu. Toque num nome para ver os números.</p>
    </div>
  );
}
