import type { ReactNode } from 'react';
import { CHARTS, type ChartCell, type ChartRow, UP_CARDS } from '@/lib/blackjack/coach/chart';
import { addMarks, NO_MARK } from '@/lib/blackjack/coach/notebook';
import { type HandKind, spotKey } from '@/lib/blackjack/coach/spot';
import type { Variant } from '@/lib/blackjack/rules/rules';
import type { Mark } from '@/lib/blackjack/rules/state';
import { valueText } from '@/lib/cards/card';
import { accuracy } from '../_summary/summary';

const CELLS: Record<ChartCell, { mark: string; meaning: string }> = {
  H: { mark: 'P', meaning: 'pedir' },
  S: { mark: 'F', meaning: 'ficar (parar)' },
  Dh: { mark: 'D', meaning: 'dobrar; se não der, pedir' },
  Ds: { mark: 'Df', meaning: 'dobrar; se não der, parar' },
  P: { mark: 'V', meaning: 'dividir' },
  Rh: { mark: 'R', meaning: 'desistir; se não der, pedir' },
  '-': { mark: '·', meaning: 'não dividir: veja o total nas outras tabelas' },
};

/** The player's mark for a cell, by its key. */
export type MarkAt = (key: string) => Mark;

function Cell({ cell, mark: { tries, right } }: { cell: ChartCell; mark: Mark }): ReactNode {
  return (
    <td className={right < tries ? `${cell} missed` : cell}>
      {CELLS[cell].mark}
      {tries > 0 && (
        <small>{tries < 10 ? ` ${right}/${tries}` : ` ${accuracy({ right, judged: tries })}`}</small>
      )}
    </td>
  );
}

type SectionProps = { title: string; kind: HandKind; rows: ChartRow[]; markAt: MarkAt };

function Section({ title, kind, rows, markAt }: SectionProps): ReactNode {
  const label = (row: number): string =>
    kind === 'pairs' ? `${valueText(row)} e ${valueText(row)}` : String(row);
  const markOf = (row: number, up = 0): Mark => markAt(spotKey({ kind, row, up }));
  const { tries, right } = rows
    .flatMap(({ row }) => UP_CARDS.map((up) => markOf(row, up)))
    .reduce((all, mark) => addMarks(all, mark), NO_MARK);
  return (
    <table className="chart">
      <caption>
        {title}
        {tries > 0 && (
          <small>{` Seu acerto: ${accuracy({ right, judged: tries })} (${right} de ${tries})`}</small>
        )}
      </caption>
      <thead>
        <tr>
          <th scope="col">Você</th>
          {UP_CARDS.map((up) => (
            <th scope="col" key={up}>
              {valueText(up)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody translate="no">
        {rows.map(({ row, cells }) => (
          <tr key={row}>
            <th scope="row">{label(row)}</th>
            {cells.map((cell, column) => (
              <Cell cell={cell} mark={markOf(row, UP_CARDS[column])} key={column} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Chart({ variant, markAt }: { variant: Variant; markAt: MarkAt }): ReactNode {
  const { hard, soft, pairs = [] } = CHARTS[variant];
  const used = new Set<string>([...hard, ...soft, ...pairs].flatMap(({ cells }) => cells));
  return (
    <section className="stack">
      <h2>Tabela de estratégia</h2>
      <p className="soft">
        Ache o seu total à esquerda e a carta da banca no alto (A é o ás). A letra diz o que fazer. Nas mãos
        que você já treinou aparecem os seus acertos, com contorno onde houve erro.
      </p>
      <ul className="legend">
        {Object.entries(CELLS)
          .filter(([cell]) => used.has(cell))
          .map(([cell, { mark, meaning }]) => (
            <li key={cell}>
              <b className={cell} translate="no">
                {mark}
              </b>{' '}
              {meaning}
            </li>
          ))}
      </ul>
      {pairs.length > 0 && (
        <Section title="Pares (duas cartas de mesmo valor)" kind="pairs" rows={pairs} markAt={markAt} />
      )}
      <Section title="Sem ás, ou com ás valendo 1" kind="hard" rows={hard} markAt={markAt} />
      <Section title="Com ás valendo 11" kind="soft" rows={soft} markAt={markAt} />
    </section>
  );
}
