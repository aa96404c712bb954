import type { ReactNode } from 'react';
import { MoveButton, MovesForm } from '@/app/_cards/buttons';
import { isSpectator, type Venue } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_components/focused-heading';
import { sharePanel } from '@/app/_share/share-panel';
import { textFor } from '@/app/_text/codes';
import type { View } from '@/lib/games/trinta-e-um/view';
import { Showdown } from './hands';
import { ScoreTable } from './score-table';
import { trintaResult } from './summary';
import { matchResultText, REFUSAL_TEXT } from './words';

export function ScoreScreen({ view, back }: { view: View; back: string }): ReactNode {
  return (
    <>
      <FocusedHeading>Placar</FocusedHeading>
      <ScoreTable view={view} />
      {view.previous.length > 0 && (
        <section className="cloth final">
          <h3>Rodada anterior</h3>
          <Showdown shown={view.previous} seats={view.seats} />
        </section>
      )}
      <a className="button primary docked" href={back}>
        Voltar à mesa
      </a>
    </>
  );
}

export async function finalScreen(view: View, venue: Venue, footer: ReactNode): Promise<ReactNode> {
  const outcome = matchResultText(view);
  const refusal = textFor(REFUSAL_TEXT, venue.query.aviso);
  return (
    <>
      <section className="cloth final">
        <p className="trophy" aria-hidden="true">
          🏆
        </p>
        <FocusedHeading>Fim de partida!</FocusedHeading>
        <p>{outcome}</p>
        {refusal && <p className="remark refusal">{refusal}</p>}
      </section>
      <ScoreTable view={view} />
      {!isSpectator(venue) && (
        <MovesForm venue={venue}>
          <MoveButton name="revanche" look="primary">
            Revanche
          </MoveButton>
        </MovesForm>
      )}
      {await sharePanel(trintaResult(view), outcome.replace(/^Você venceu/, 'Venci'))}
      {footer}
    </>
  );
}
