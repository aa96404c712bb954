// How every card game's match is ended, and what is shown then.
import type { CSSProperties, ReactNode } from 'react';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { isolated, listOfNames } from '@/app/_site/text/names';
import { textFor } from '@/app/_site/text/url';
import { leadersOf, type Standing } from '@/lib/cards/standings';
import { MoveButton, MovesForm } from './buttons';
import { type Scene, TURN_REFUSALS, tooFewText } from './card-face';
import { isSpectator, type Venue } from './venue';

/** At a table only the host ends a match. */
export const mayEnd = ({ friends }: Venue): boolean => !friends || friends.me?.isHost === true;

export function EndButton({ venue }: { venue: Venue }): ReactNode {
  if (!mayEnd(venue)) return null;
  return (
    <MovesForm venue={venue}>
      <MoveButton name="encerrar">Encerrar partida</MoveButton>
    </MovesForm>
  );
}

/** Around one phone, the ways to play with other people. */
export function OtherWays({ venue }: { venue: Venue }): ReactNode {
  return (
    <div className="row extras">
      {venue.invite?.()}
      <a className="button quiet" href={`/${venue.game}/jogadores`}>
        Escolher jogadores
      </a>
    </div>
  );
}

/** It names the winners and never says "você" for them, so that every phone reads the same. Null if nobody was beaten or tied. */
export function winnerText(standings: Standing[]): string | null {
  if (standings.length < 2) return null;
  const best = leadersOf(standings).map(({ name }) => name);
  return `${listOfNames(best)} ${best.length > 1 ? 'dividem a vitória' : 'venceu a partida'}!`;
}

const REFUSALS = { ...TURN_REFUSALS, 'too-few-players': tooFewText(2) };

type Props = {
  scene: Scene;
  /** The winning score in a sentence. */
  detail(best: Standing): string;
  /** The last round's cards, and how many beats they take to turn. The result waits for them. */
  lastRound?: { cards: ReactNode; beats: number };
  scoreboard: ReactNode;
  /** What follows the rematch, such as the result to share. */
  children: ReactNode;
};

export function FinalScreen({
  scene: { venue, standings },
  detail,
  lastRound,
  scoreboard,
  children,
}: Props): ReactNode {
  const { friends } = venue;
  const isPast = friends?.isLookingBack;
  const [best] = standings;
  const winner = winnerText(standings);
  const refusal = textFor(REFUSALS, venue.query.aviso);
  const waysOn = friends?.afterwards() ?? (
    <>
      <OtherWays venue={venue} />
      {venue.relatedGames}
    </>
  );
  const canRematch = !isPast && !friends?.isClosed && !isSpectator(venue);
  // A player who cannot ask for the rematch is first told what they can do instead.
  const leadsWithWaysOn = !isPast && !canRematch;
  return (
    <div className="stack final-screen" style={{ '--beats': lastRound?.beats } as CSSProperties}>
      <section className={winner ? 'cloth final confetti' : 'cloth final'}>
        <p className="tag">{isPast ? 'Partida anterior' : 'Fim de partida'}</p>
        <div className="after-turning">
          <FocusedHeading>
            {winner ? `🏆 ${winner}` : best ? `Só ${isolated(best.name)} jogou` : 'Sem vencedor'}
          </FocusedHeading>
          <p>{best ? detail(best) : 'Nenhuma rodada chegou ao fim.'}</p>
        </div>
        {refusal && <p className="remark refusal">{refusal}</p>}
        {lastRound?.cards}
      </section>
      {canRematch && (
        <div className="docked">
          <MovesForm venue={venue}>
            <MoveButton name="revanche" look="primary">
              Revanche
            </MoveButton>
          </MovesForm>
        </div>
      )}
      {isPast && <div className="stack docked">{waysOn}</div>}
      {best && <div className="after-turning">{scoreboard}</div>}
      {leadsWithWaysOn && waysOn}
      {children}
      {!isPast && friends?.lastMatch()}
      {canRematch && waysOn}
    </div>
  );
}
