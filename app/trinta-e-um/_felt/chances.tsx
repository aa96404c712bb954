import type { ReactNode } from 'react';
import { formatDecimal } from '@/app/_site/text/format';
import { valueText } from '@/lib/cards/card';
import { bestSwap, winChances } from '@/lib/trinta-e-um/bots/strategy';

/** `names` are the cards as the player knows them, in the order of `values`. */
type Props = { values: number[]; names: string[]; players: number; heading: (text: string) => ReactNode };

/** Each choice's chance of winning the round, the best first. */
export function Chances({ values, names, players, heading }: Props): ReactNode {
  const { keep, swaps } = winChances(values, players);
  const best = bestSwap(values, players);
  const choices = [
    { label: 'Manter', code: 'keep', chance: keep, isBest: best === null },
    ...values.map((value, index) => ({
      label: `Trocar ${names[index]}`,
      code: `swap ${valueText(value)}`,
      chance: swaps[index] ?? 0,
      isBest: best === index,
    })),
  ]
    .sort((a, b) => Number(b.isBest) - Number(a.isBest) || b.chance - a.chance)
    .filter(({ label }, at, all) => all.findIndex((other) => other.label === label) === at);
  return (
    <>
      {heading(`Melhor jogada: ${choices[0]?.label}`)}
      <p>{`Chance ${players > 2 ? 'aproximada ' : ''}de vencer entre ${players} bons jogadores:`}</p>
      <ol className="options">
        {choices.map(({ label, code, chance, isBest }) => (
          <li key={label}>
            <data data-best={isBest ? '' : undefined} value={code}>
              {label}
            </data>{' '}
            {chance > 0 && chance < 0.0005 ? 'menos de 0,1%' : `${formatDecimal(100 * chance, 1)}%`}
          </li>
        ))}
      </ol>
    </>
  );
}
