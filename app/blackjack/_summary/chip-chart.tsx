import type { ReactNode } from 'react';
import { count, formatNumber } from '@/app/_site/text/format';
import { STARTING_CHIPS } from '@/lib/blackjack/rules/rules';

const WIDTH = 300;
const HEIGHT = 100;

/** Chips after each round, against a dashed line at the starting amount. */
export function ChipChart({ trail }: { trail: number[] }): ReactNode {
  const [low, high] = [Math.min(...trail), Math.max(...trail)];
  const [floor, ceiling] = [Math.min(low, STARTING_CHIPS), Math.max(high, STARTING_CHIPS + 1)];
  const y = (chips: number): number => Math.round((HEIGHT * (ceiling - chips)) / (ceiling - floor));
  const points = trail
    .map((chips, at) => `${Math.round((WIDTH * at) / (trail.length - 1))},${y(chips)}`)
    .join(' ');
  return (
    <figure className="panel stack">
      <svg
        className="chip-chart"
        viewBox={`-3 -3 ${WIDTH + 6} ${HEIGHT + 6}`}
        role="img"
        aria-label="Fichas ao longo das rodadas"
      >
        <polygon points={`0,${y(STARTING_CHIPS)} ${points} ${WIDTH},${y(STARTING_CHIPS)}`} />
        <line x2={WIDTH} y1={y(STARTING_CHIPS)} y2={y(STARTING_CHIPS)} />
        <polyline points={points} />
      </svg>
      <figcaption className="soft">
        {`Fichas em ${count(trail.length - 1, 'rodada')}: mínimo de ${formatNumber(low)}, máximo de ${formatNumber(high)}. O tracejado marca ${formatNumber(STARTING_CHIPS)}.`}
      </figcaption>
    </figure>
  );
}
