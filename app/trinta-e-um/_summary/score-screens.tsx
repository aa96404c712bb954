import type { ReactNode } from 'react';
import { MoveButton, MovesForm } from '@/app/_cards/buttons';
import type { Scene } from '@/app/_cards/card-face';
import { isSpectator, venueAddress } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { sharePanel } from '@/app/_site/share/share-panel';
import { textFor } from '@/app/_site/text/url';
import type { View } from '@/lib/trinta-e-um/rules/view';
import { Showdown } from '../_felt/hands';
import { OtherWays } from '../_welcome/welcome';
import { matchResultText, REFUSAL_TEXT } from '../words';
import { Scoreboard } from './scoreboard';
import { TRINTA_RESULT, trintaShare } from './summary';

export function ScoreScreen(scene: Scene<View>): ReactNode {
  const { view, venue } = scene;
  return (
    <>
      <FocusedHeading>Placar</FocusedHeading>
      {view.target !== null && (
        <p className="soft">{`Meta: ${view.target} pontos. Quem chega junto divide a vitória.`}</p>
      )}
      <Scoreboard {...scene} />
      {view.previous.length > 0 && (
        <section className="cloth final">
          <h3>Rodada anterior</h3>
          <Showdown shown={view.previous} seats={view.seats} target={null} />
        </section>
      )}
      {venue.friends?.lastMatch()}
      <a className="button primary docked" href={venueAddress(venue)}>
        Voltar à mesa
      </a>
    </>
  );
}

export async function finalScreen(scene: Scene<View>): Promise<ReactNode> {
  const { venue, standings } = scene;
  const { friends } = venue;
  const isPast = friends?.isLookingBack;
  // A table may be closed before its first showdown.
  const hasWinner = standings.some(({ score }) => score > 0);
  const outcome = hasWinner ? matchResultText(standings) : 'Ninguém chegou a pontuar.';
  const share = hasWinner ? trintaShare(scene) : null;
  const refusal = textFor(REFUSAL_TEXT, venue.query.aviso);
  const waysOn = friends?.afterwards() ?? <OtherWays venue={venue} />;
  const canRematch = !isPast && !friends?.isClosed && !isSpectator(venue);
  // A player who cannot ask for the rematch is first told what they can do instead.
  const leadsWithWaysOn = !isPast && !canRematch;
  return (
    <>
      <section className={hasWinner ? 'cloth final confetti' : 'cloth final'}>
        {hasWinner && (
          <p className="trophy" aria-hidden="true">
            🏆
          </p>
        )}
        <FocusedHeading>{isPast ? 'Partida anterior' : 'Fim de partida!'}</FocusedHeading>
        <p>{outcome}</p>
        {refusal && <p className="remark refusal">{refusal}</p>}
      </section>
      <Scoreboard {...scene} />
      {leadsWithWaysOn && waysOn}
      {canRematch && (
        <MovesForm venue={venue}>
          <MoveButton name="revanche" look="primary">
            Revanche
          </MoveButton>
        </MovesForm>
      )}
      {share && (await sharePanel(TRINTA_RESULT, share.result, share.message))}
      {!isPast && friends?.lastMatch()}
      {!leadsWithWaysOn && waysOn}
    </>
  );
}
