import type { ReactNode } from 'react';
import { MoveButton, MovesForm } from '@/app/_cards/buttons';
import type { Scene } from '@/app/_cards/card-face';
import { EndButton, FinalScreen } from '@/app/_cards/final-screen';
import { StandingName } from '@/app/_cards/seat-name';
import { beatsToResult } from '@/app/_cards/turning';
import { venueAddress } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { sharePanel } from '@/app/_site/share/share-panel';
import { count } from '@/app/_site/text/format';
import type { View } from '@/lib/batida/rules/view';
import type { Standing } from '@/lib/cards/standings';
import { showdownBeats } from '../_felt/felt';
import { Lives, ShownHands } from '../_felt/seats';
import { showdownHeadline } from '../words';
import { BATIDA_RESULT, batidaShare } from './summary';

function Scoreboard({ standings }: { standings: Standing[] }): ReactNode {
  return (
    <table className="ranking lives-left">
      <thead>
        <tr>
          <th scope="col">Jogador</th>
          <th scope="col">Vidas</th>
        </tr>
      </thead>
      <tbody>
        {standings.map((row) => (
          <tr key={row.seat}>
            <th scope="row">
              <span className="position">{`${row.position}º `}</span>
              <StandingName {...row} />
            </th>
            <td>{row.score > 0 ? <Lives lives={row.score} /> : `fora na ${row.rounds}ª rodada`}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** How the latest round ended, in words and cards. */
function LastRound({ view, beats }: { view: View; beats?: number[] }): ReactNode {
  if (!view.showdown) return null;
  const { lead, title, detail } = showdownHeadline(view, view.showdown);
  return (
    <>
      <ShownHands showdown={view.showdown} seats={view.seats} beats={beats} me={view.me} />
      <p className="remark after-turning">{`${view.showdown.round}ª rodada: ${lead} ${title}. ${detail}`}</p>
    </>
  );
}

export function ScoreScreen({ view, venue, standings }: Scene<View>): ReactNode {
  return (
    <>
      <FocusedHeading>Placar</FocusedHeading>
      <Scoreboard standings={standings} />
      <EndButton venue={venue} />
      {view.showdown && (
        <section className="cloth final batida">
          <h3>Última rodada</h3>
          <LastRound view={view} />
        </section>
      )}
      {venue.friends?.lastMatch()}
      <a className="button primary docked" href={venueAddress(venue)}>
        Voltar à mesa
      </a>
    </>
  );
}

/** After a quick match, the same one against the other level of bots. */
function OtherLevel({ view: { seats, me }, venue }: Scene<View>): ReactNode {
  const levels = new Set(seats.flatMap(({ bot }) => bot ?? []));
  if (venue.friends || me === null || levels.size !== 1) return null;
  const isEasy = levels.has('easy');
  return (
    <MovesForm venue={venue}>
      <MoveButton
        name={isEasy ? 'jogar-fortes' : 'jogar'}
      >{`Jogar contra robôs ${isEasy ? 'fortes' : 'fáceis'}`}</MoveButton>
    </MovesForm>
  );
}

const countIn = (all: { lives: number }[]): number => all.filter(({ lives }) => lives > 0).length;

export async function finalScreen(scene: Scene<View>): Promise<ReactNode> {
  const { view, standings } = scene;
  const { showdown, round, seats } = view;
  const share = batidaShare(scene);
  const wasPlayedOut = showdown && showdown.round < round;
  const wasGivenUp = showdown && !wasPlayedOut && countIn(showdown.hands) > 1 && countIn(seats) === 1;
  // A match that was ended early, or given up, has had its last showdown seen already.
  const beats = showdown && countIn(seats) === 1 && !wasGivenUp && showdownBeats(showdown);
  return (
    <FinalScreen
      scene={scene}
      detail={({ score }) =>
        wasPlayedOut
          ? `Depois da ${showdown.round}ª rodada, os robôs jogaram sozinhos.`
          : wasGivenUp
            ? 'Só sobrou um, porque quem sai da mesa perde as vidas.'
            : `Com ${count(score, 'vida')}, em ${count(round, 'rodada')}.`
      }
      lastRound={
        beats ? { cards: <LastRound view={view} beats={beats} />, beats: beatsToResult(beats) } : undefined
      }
      scoreboard={<Scoreboard standings={standings} />}
    >
      {share && (await sharePanel(BATIDA_RESULT, share.result, share.message))}
      <OtherLevel {...scene} />
    </FinalScreen>
  );
}
