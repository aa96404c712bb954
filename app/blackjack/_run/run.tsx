import type { ReactNode } from 'react';
import type { Scene } from '@/app/_cards/card-face';
import { type Venue, venueAddress } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { sharePanel } from '@/app/_site/share/share-panel';
import {
  bestRun,
  type Ending,
  isFinished,
  isNewBest,
  RUN_LENGTH,
  type Runs,
  winsIn,
} from '@/lib/blackjack/rules/run';
import type { View } from '@/lib/blackjack/rules/view';
import { RUN_RESULT, runMessage, runResult, winsText } from './run-result';

type Props = { runs: Runs; venue: Venue };

/** Null in a group or at a table, where the goal is to beat the others. */
export const soloRuns = ({ view: { seats }, venue }: Pick<Scene<View>, 'view' | 'venue'>): Runs | null =>
  (!venue.friends && seats.length === 1 && seats[0]?.runs) || null;

const runAddress = (venue: Venue): string => venueAddress(venue, { ver: 'serie' });

const SIGNS: Record<Ending, string> = { won: '✓', tied: '=', lost: '✗' };

/** A dot for each hand of the run. The text beside it says the same. */
const Dots = ({ run }: { run: Ending[] }): ReactNode => (
  <span className="run-dots" aria-hidden="true">
    {Array.from({ length: RUN_LENGTH }, (_, nth) => {
      const ending = run[nth];
      return (
        <i className={ending} key={nth}>
          {ending && SIGNS[ending]}
        </i>
      );
    })}
  </span>
);

/** In a corner of the felt. `isTurning`: the dealer's cards are still turning, so the last hand's dot must wait. */
export function RunCorner({ runs, venue, isTurning }: Props & { isTurning: boolean }): ReactNode {
  const { current } = runs;
  return (
    <a className={isTurning ? 'run-corner after-turning' : 'run-corner'} href={runAddress(venue)}>
      {current.length > 0
        ? `Ganhou ${winsIn(current)}\u00a0de\u00a0${current.length} `
        : 'Série de dez mãos '}
      <Dots run={current} />
    </a>
  );
}

export function RunEnd({ runs, venue }: Props): ReactNode {
  if (!isFinished(runs)) return null;
  const [wins, best] = [winsText(winsIn(runs.current)), winsIn(bestRun(runs))];
  return isNewBest(runs) ? (
    <p className="run-end record">
      {`Novo recorde: ${wins}! `}
      <a href={runAddress(venue)}>Compartilhar</a>
    </p>
  ) : (
    <p className="run-end">{`Fim da série: ${wins}.${best > 0 ? ` Seu recorde é ${best}.` : ''}`}</p>
  );
}

function progressText({ current }: Runs): string {
  const left = RUN_LENGTH - current.length;
  if (current.length === 0) return 'Ela começa com esta mão.';
  if (left === 0) return `Terminou com ${winsText(winsIn(current))}. A próxima aposta começa outra.`;
  return `Você ganhou ${winsIn(current)} de ${current.length}. ${left > 1 ? `Faltam ${left} mãos` : 'Falta uma mão'}.`;
}

export async function runScreen(scene: Scene<View>): Promise<ReactNode> {
  const runs = soloRuns(scene);
  const best = runs ? bestRun(runs) : [];
  return (
    <>
      <FocusedHeading>Série de dez mãos</FocusedHeading>
      <p>
        {runs
          ? 'Quantas você ganha em dez? O valor da aposta não importa, e empate não é vitória.'
          : 'As séries são para quem joga só. Aqui vale o placar.'}
      </p>
      {best.length > 0 && (
        <section className="panel stack">
          <h3>{`Seu recorde: ${winsText(winsIn(best))}`}</h3>
          {await sharePanel(RUN_RESULT, runResult(best), runMessage(best))}
        </section>
      )}
      {runs && !isNewBest(runs) && (
        <section className="panel stack">
          <h3>Série atual</h3>
          <Dots run={runs.current} />
          <p>{progressText(runs)}</p>
        </section>
      )}
      <a className="button primary docked" href={venueAddress(scene.venue)}>
        Voltar à mesa
      </a>
    </>
  );
}
