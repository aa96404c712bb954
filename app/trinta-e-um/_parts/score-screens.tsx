import type { ReactNode } from 'react';
import { MoveButton, MovesForm } from '@/app/_cards/buttons';
import type { Scene } from '@/app/_cards/card-face';
import { isSpectator, venueAddress } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_components/focused-heading';
import { sharePanel } from '@/app/_share/share-panel';
import { textFor } from '@/app/_text/codes';
import type { View } from '@/lib/games/trinta-e-um/view';
import { Showdown } from './hands';
import { Scoreboard } from './scoreboard';
import { TRINTA_RESULT, trintaResult } from './summary';
import { OtherWays } from './welcome';
import { matchResultText, REFUSAL_TEXT } from './words';

export function ScoreScreen(scene: Scene<View>): ReactNode {
  const { view, venue } = scene;
  return (
    <>
      <FocusedHeading>Placar</FocusedHeading>
      <Scoreboard {...scene} />
      {view.previous.length > 0 && (
        <section className="cloth final">
          <h3>Rodada anterior</h3>
          <Showdown shown={view.previous} seats={view.seats} />
        </section>
      )}
      <a className="button primary docked" href={venueAddress(venue)}>
        Voltar à mesa
      </a>
    </>
  );
}

export async function finalScreen(scene: Scene<View>): Promise<ReactNode> {
  const { venue, standings } = scene;
  if (venue.friends?.isClosed) {
    return (
      <>
        {venue.friends.afterwards()}
        <FocusedHeading>Placar</FocusedHeading>
        <Scoreboard {...scene} />
      </>
    );
  }
  const outcome = matchResultText(standings);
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
      <Scoreboard {...scene} />
      {!isSpectator(venue) && (
        <MovesForm venue={venue}>
          <MoveButton name="revanche" look="primary">
            Revanche
          </MoveButton>
        </MovesForm>
      )}
      {await sharePanel(TRINTA_RESULT, trintaResult(scene), outcome.replace(/^Você venceu/, 'Venci'))}
      {venue.friends?.afterwards() ?? <OtherWays venue={venue} />}
    </>
  );
}
