import type { CSSProperties, ReactNode } from 'react';
import { MoveButton, MovesForm } from '@/app/_cards/buttons';
import type { Scene } from '@/app/_cards/card-face';

import { FeltEvents } from '@/app/_cards/felt-events';
import { mayEnd } from '@/app/_cards/final-screen';
import { FeltExtras, isPassingPhone, PassNote, Reveal } from '@/app/_cards/hidden-hands';
import { type Headline, News } from '@/app/_cards/news';
import { beatsToResult, turningBeats } from '@/app/_cards/turning';
import { isSpectator, type Venue, venueAddress, wantsHint } from '@/app/_cards/venue';

import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { textFor } from '@/app/_site/text/url';
import { cardText, cardValue } from '@/lib/cards/card';
import type { Passing } from '@/lib/cards/phone';
import { seatsBeforeShowdown, type View } from '@/lib/trinta-e-um/rules/view';
import { nameOf, REFUSAL_TEXT, raceText, showdownHeadline, waitingTitle } from '../words';
import { Chances } from './chances';
import { OwnHand, Ring, Showdown } from './hands';
import { swapText } from './staging';

const isOwnTurn = ({ waitingFor, me }: View): boolean => me !== null && waitingFor.includes(me);

function headlineOf(view: View, passing: Passing, venue: Venue): Headline {
  const { own, waitingFor } = view;
  if (passing === 'drawn' && own) return { title: 'Esta é a sua nova mão', detail: `Você ${swapText(own)}.` };
  if (view.phase !== 'playing') return showdownHeadline(view.shown, view);
  const title = `Vez de ${nameOf(view, waitingFor[0] ?? null)}`;
  if (passing === 'cover')
    return { title, detail: 'Passe o celular. Ninguém mais pode olhar!', tone: 'your-turn' };
  if (!isOwnTurn(view))
    return { title: waitingTitle(view), detail: own?.decided ? `Você ${swapText(own)}.` : undefined };
  return {
    title: isPassingPhone(view.seats, venue) ? title : 'Sua vez',
    detail: 'Mantenha ou troque uma carta, no escuro.',
    tone: 'your-turn',
  };
}

/** A match with no target asks after each round whether to go on. */
function AfterShowdown({ view, venue }: { view: View; venue: Venue }): ReactNode {
  return (
    <div className="row">
      <MoveButton name="nova-rodada" look="primary" shortcut="N">
        Nova rodada
      </MoveButton>
      {view.target === null && mayEnd(venue) && <MoveButton name="encerrar">Encerrar partida</MoveButton>}
    </div>
  );
}

function buttonsOf(view: View, passing: Passing, venue: Venue): ReactNode {
  const { own, phase } = view;
  if (passing === 'drawn') {
    return (
      <div className="row tall">
        <MoveButton name="passar" look="primary" shortcut="C">
          {phase === 'playing' ? 'Esconder e passar' : 'Ver o resultado'}
        </MoveButton>
      </div>
    );
  }
  if (isSpectator(venue)) return null;
  // Someone who sits out gets the table's own button, which brings them back.
  if (phase === 'showdown')
    return venue.friends?.me?.isSittingOut ? null : <AfterShowdown view={view} venue={venue} />;
  if (!own || !isOwnTurn(view)) return null;
  return (
    <div className="decision">
      <MoveButton name="manter" look="primary" shortcut="M">
        Manter
      </MoveButton>
      {own.cards.map((card, index) => (
        <MoveButton name={`trocar-${index + 1}`} shortcut={String(index + 1)} key={index}>
          {`Trocar ${cardText(card)}`}
        </MoveButton>
      ))}
    </div>
  );
}

function Cloth({
  view,
  passing,
  venue,
  isDeciding,
  isShowdown,
}: Scene<View> & { isDeciding: boolean; isShowdown: boolean }): ReactNode {
  const { own, me, seats, shown, target, waitingFor } = view;
  const hinted = isDeciding && wantsHint(venue) ? own : null;
  const refusal = textFor(REFUSAL_TEXT, venue.query.aviso);
  const race = !isShowdown && !hinted && raceText(view);

  const beats = isShowdown ? turningBeats(shown.map(({ total }) => total)) : null;

  return (
    <section
      className="cloth trinta"
      style={beats ? ({ '--beats': beatsToResult(beats) } as CSSProperties) : undefined}
      aria-label="Mesa"
    >
      {race && <p className="race-line">{race}</p>}
      {hinted ? (
        <div className="advice">
          <Chances
            values={hinted.cards.map(cardValue)}
            names={hinted.cards.map(cardText)}
            players={seats.length}
            heading={(text) => <FocusedHeading>{text}</FocusedHeading>}
          />
        </div>
      ) : (
        <News
          venue={venue}
          headline={headlineOf(view, passing, venue)}
          moment={`${view.round}:${isShowdown}`}
        >
          {refusal && <p className="remark refusal">{refusal}</p>}
          {venue.friends && !isShowdown && view.previous.length > 0 && (
            <p className="remark">
              <a
                href={venueAddress(venue, { ver: 'placar' })}
              >{`Rodada anterior: ${showdownHeadline(view.previous, view).title}`}</a>
            </p>
          )}
        </News>
      )}
      {beats && (
        <Showdown shown={shown} seats={seats} target={target} beats={beats} me={me} key={view.round} />
      )}
      {!isShowdown && !hinted && (
        <Ring
          seats={seatsBeforeShowdown(view)}
          target={target}
          waitingFor={waitingFor}
          nearest={passing === 'cover' ? (waitingFor[0] ?? null) : me}
        />
      )}
      {!isShowdown && own && <OwnHand hand={own} key={`${view.round}:${me}`} />}
      {passing === 'cover' && <Reveal venue={venue} />}
    </section>
  );
}

export function TrintaEUmFelt(scene: Scene<View>): ReactNode {
  const { view, passing, venue } = scene;
  const isShowdown = view.phase !== 'playing' && passing === 'open';
  const isDeciding = passing === 'open' && isOwnTurn(view);
  const buttons = buttonsOf(view, passing, venue);
  const waiting = passing === 'cover' ? <PassNote /> : venue.friends?.waiting(view.own !== null);
  return (
    <div className={isShowdown ? 'felt-screen trinta-screen' : 'felt-screen trinta-screen deciding'}>
      <Cloth {...scene} isDeciding={isDeciding} isShowdown={isShowdown} />
      {buttons ? <MovesForm venue={venue}>{buttons}</MovesForm> : <div className="moves">{waiting}</div>}
      {buttons && isShowdown && waiting}
      <FeltExtras {...scene} seats={view.seats} isDeciding={isDeciding} />
      <FeltEvents />
    </div>
  );
}
