import type { ReactNode } from 'react';
import type { Scene } from '@/app/_cards/card-face';
import { EndButton, FinalScreen } from '@/app/_cards/final-screen';
import { beatsToResult, turningBeats } from '@/app/_cards/turning';
import { venueAddress } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { sharePanel } from '@/app/_site/share/share-panel';
import { count } from '@/app/_site/text/format';
import { seatsAfterPrevious, type View } from '@/lib/trinta-e-um/rules/view';
import { Showdown } from '../_felt/hands';
import { Scoreboard } from './scoreboard';
import { TRINTA_RESULT, trintaShare } from './summary';

export function ScoreScreen(scene: Scene<View>): ReactNode {
  const { view, venue, standings } = scene;
  return (
    <>
      <FocusedHeading>Placar</FocusedHeading>
      {view.target !== null && (
        <p className="soft">{`Meta: ${view.target} pontos. Quem chega junto divide a vitória.`}</p>
      )}
      <Scoreboard {...scene} />
      <EndButton venue={venue} />
      {view.previous.length > 0 && (
        <section className="cloth final">
          <h3>Rodada anterior</h3>
          <Showdown shown={view.previous} seats={seatsAfterPrevious(view, standings)} target={null} />
        </section>
      )}
      {venue.friends?.lastMatch()}
      <a className="button primary docked" href={venueAddress(venue)}>
        Voltar à mesa
      </a>
    </>
  );
}

/** The showdown that reached the target has not been seen yet, so it is played here. */
function winningRound({
  phase,
  shown,
  seats,
  target,
  me,
}: View): { cards: ReactNode; beats: number } | undefined {
  if (phase !== 'ended') return undefined;
  const beats = turningBeats(shown.map(({ total }) => total));
  return {
    cards: <Showdown shown={shown} seats={seats} target={target} beats={beats} me={me} />,
    beats: beatsToResult(beats),
  };
}

export async function finalScreen(scene: Scene<View>): Promise<ReactNode> {
  const { view, standings } = scene;
  // A table that was closed in format 1 or 2 may have stopped in the middle of its first round.
  const ranked = standings.some(({ score }) => score > 0) ? scene : { ...scene, standings: [] };
  const share = trintaShare(ranked);
  return (
    <FinalScreen
      scene={ranked}
      detail={({ score }) => `Com ${count(score, 'ponto')}, em ${count(view.round, 'rodada')}.`}
      lastRound={winningRound(view)}
      scoreboard={<Scoreboard {...scene} />}
    >
      {share && (await sharePanel(TRINTA_RESULT, share.result, share.message))}
    </FinalScreen>
  );
}
