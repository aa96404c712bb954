import type { ReactNode } from 'react';
import { HintButton, MoveButton, MovesForm } from '@/app/_cards/buttons';
import type { Scene } from '@/app/_cards/card-face';
import { FeltEvents } from '@/app/_cards/felt-events';
import { type Headline, News } from '@/app/_cards/news';
import { isSpectator, type Venue, venueAddress, wantsHint } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_components/focused-heading';
import { textFor } from '@/app/_text/codes';
import { cardText, cardValue } from '@/lib/cards/card';
import type { View } from '@/lib/games/trinta-e-um/view';
import type { Passing } from '@/lib/play/phone';
import { Chances } from './chances';
import { OwnHand, SeatList, Showdown } from './hands';
import { nameOf, REFUSAL_TEXT, showdownHeadline, swapText } from './words';

function headlineOf(view: View, passing: Passing, venue: Venue): Headline {
  const { own, turn, me } = view;
  if (passing === 'drawn' && own) return { title: 'Esta é a sua nova mão', detail: `Você ${swapText(own)}.` };
  if (view.phase !== 'playing') return showdownHeadline(view.shown, me);
  const title = `Vez de ${nameOf(view, turn)}`;
  if (passing === 'cover')
    return { title, detail: 'Passe o celular. Ninguém mais pode olhar!', tone: 'your-turn' };
  if (turn !== me) return { title, detail: own?.decided ? `Você ${swapText(own)}.` : undefined };
  const isAlone = venue.friends || view.seats.filter(({ bot }) => !bot).length === 1;
  return {
    title: isAlone ? 'Sua vez' : title,
    detail: 'Mantenha a mão ou troque uma carta, sem ver a nova.',
    tone: 'your-turn',
  };
}

function buttonsOf({ own, phase, turn, me }: View, passing: Passing, venue: Venue): ReactNode {
  const only = (name: string, label: string): ReactNode => (
    <div className="row tall">
      <MoveButton name={name} look="primary" shortcut="C">
        {label}
      </MoveButton>
    </div>
  );
  if (passing === 'cover') return only('ver', 'Ver minhas cartas');
  if (passing === 'drawn')
    return only('passar', phase === 'playing' ? 'Esconder e passar' : 'Ver o resultado');
  if (isSpectator(venue)) return null;
  if (phase === 'showdown') {
    return (
      <div className="row">
        <MoveButton name="nova-rodada" look="primary" shortcut="N">
          Nova rodada
        </MoveButton>
        {venue.friends?.me?.isHost !== false && <MoveButton name="encerrar">Encerrar partida</MoveButton>}
      </div>
    );
  }
  if (!own || turn !== me) return null;
  return (
    <div className="decision">
      <MoveButton name="manter" look="primary" shortcut="M">
        Manter
      </MoveButton>
      {own.cards.map((card, place) => (
        <MoveButton name={`trocar-${place + 1}`} shortcut={String(place + 1)} key={place}>
          {`Trocar ${cardText(card)}`}
        </MoveButton>
      ))}
    </div>
  );
}

export function TrintaEUmFelt({ view, passing, venue }: Scene<View>): ReactNode {
  const { own, turn, me } = view;
  const isShowdown = view.phase !== 'playing' && passing === 'open';
  const isDeciding = passing === 'open' && turn !== null && turn === me;
  const hinted = isDeciding && wantsHint(venue) ? own : null;
  const refusal = textFor(REFUSAL_TEXT, venue.query.aviso);
  const buttons = buttonsOf(view, passing, venue);
  const waiting = venue.friends?.waiting(own !== null);
  return (
    <div className={isShowdown ? 'felt-screen' : 'felt-screen deciding'}>
      <section className="cloth trinta" aria-label="Mesa">
        {!isShowdown && !hinted && <SeatList seats={view.seats} turn={turn} />}
        {hinted ? (
          <div className="advice">
            <Chances
              values={hinted.cards.map(cardValue)}
              names={hinted.cards.map(cardText)}
              players={view.seats.length}
              heading={(text) => <FocusedHeading>{text}</FocusedHeading>}
            />
          </div>
        ) : (
          <News venue={venue} headline={headlineOf(view, passing, venue)}>
            {refusal && <p className="remark refusal">{refusal}</p>}
            {venue.friends && !isShowdown && view.previous.length > 0 && (
              <p className="remark">
                <a
                  href={venueAddress(venue, { ver: 'placar' })}
                >{`Rodada anterior: ${showdownHeadline(view.previous, me).title}`}</a>
              </p>
            )}
          </News>
        )}
        {isShowdown ? (
          <Showdown shown={view.shown} seats={view.seats} />
        ) : own ? (
          <OwnHand hand={own} key={`${view.round}:${me}`} />
        ) : (
          <p className="emblem" aria-hidden="true">
            31
          </p>
        )}
      </section>
      {buttons ? <MovesForm venue={venue}>{buttons}</MovesForm> : <div className="moves">{waiting}</div>}
      {buttons && isShowdown && waiting}
      <div className="row extras">
        <a className="button quiet" href={venueAddress(venue, { ver: 'placar' })}>
          Placar
        </a>
        {isDeciding ? <HintButton venue={venue} /> : (venue.friends?.refresh() ?? venue.invite?.())}
      </div>
      <FeltEvents />
    </div>
  );
}
