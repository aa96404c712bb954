import type { ReactNode } from 'react';
import { valueText } from '@/lib/cards/card';
import { CHARTS, type ChartCell, type ChartRow, UP_CARDS } from '@/lib/games/blackjack/chart';
import type { Variant } from '@/lib/games/blackjack/rules';

const CELLS: Record<ChartCell, { mark: string; meaning: string }> = {
  H: { mark: 'P', meaning: 'pedir' },
  S: { mark: 'F', meaning: 'ficar (parar)' },
  Dh: { mark: 'D', meaning: 'dobrar; se não der, pedir' },
  Ds: { mark: 'Df', meaning: 'dobrar; se não der, parar' },
  P: { mark: 'V', meaning: 'dividir' },
  Rh: { mark: 'R', meaning: 'desistir; se não der, pedir' },
  '-': { mark: '·', meaning: 'não dividir: veja o total' },
};

function Section({
  title,
  rows,
  label,
}: {
  title: string;
  rows: ChartRow[];
  label: (row: number) => string;
}): ReactNode {
  return (
    <table className="chart">
      <caption>{title}</caption>
      <thead>
        <tr>
          <th scope="col">Mão</th>
          {UP_CARDS.map((up) => (
            <th scope="col" key={up}>
              {valueText(up)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ row, cells }) => (
          <tr key={row}>
            <th scope="row">{label(row)}</th>
            {cells.map((cell, column) => (
              <td className={cell} key={column}>
                {CELLS[cell].mark}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Chart({ variant }: { variant: Variant }): ReactNode {
  const { hard, soft, pairs = [] } = CHARTS[variant];
  const used = new Set<string>([...hard, ...soft, ...pairs].flatMap(({ cells }) => cells));
  return (
    <section className="stack">
      <h2>Tabela de estratégia</h2>
      <p className="soft">Ache a sua mão na linha e a carta da banca na coluna.</p>
      <ul className="legend">
        {Object.entries(CELLS)
          .filter(([cell]) => used.has(cell))
          .map(([cell, { mark, meaning }]) => (
            <li key={cell}>
              <b className={cell}>{mark}</b> {meaning}
            </li>
          ))}
      </ul>
      {pairs.length > 0 && (
        <Section title="Pares" rows={pairs} label={(value) => `${valueText(value)},${valueText(value)}`} />
      )}
      <Section title="Mãos duras (sem ás valendo 11)" rows={hard} label={String} />
      <Section title="Mãos macias (com ás valendo 11)" rows={soft} label={String} />
    </section>
  );
}
