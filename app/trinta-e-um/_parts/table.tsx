import type { ReactNode } from 'react';
import { HintButton, MoveButton, MovesForm } from '@/app/_cards/buttons';
import { type Headline, News } from '@/app/_cards/news';
import { TableEvents } from '@/app/_cards/table-events';
import { isSpectator, type Venue, venueAddress, wantsHint } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_components/focused-heading';
import { textFor } from '@/app/_text/codes';
import { cardText, cardValue } from '@/lib/cards/card';
import type { Screen } from '@/lib/games/trinta-e-um/passing';
import type { View } from '@/lib/games/trinta-e-um/view';
import { Chances } from './chances';
import { OwnHand, SeatList, Showdown } from './hands';
import { nameOf, REFUSAL_TEXT, showdownHeadline, swapText } from './words';

type Props = {
  view: View;
  screen?: Screen;
  venue: Venue;
  mayEnd?: boolean;
  /** In the place of the buttons, while others decide. */
  waiting?: ReactNode;
  extras?: ReactNode;
};

function headlineOf(view: View, screen: Screen, venue: Venue): Headline {
  const { own, turn, me } = view;
  if (screen === 'drawn' && own) return { title: 'Esta é a sua nova mão', detail: `Você ${swapText(own)}.` };
  if (view.phase !== 'playing') return showdownHeadline(view.shown, me);
  const title = `Vez de ${nameOf(view, turn)}`;
  if (screen === 'cover')
    return { title, detail: 'Passe o celular. Ninguém mais pode olhar!', tone: 'your-turn' };
  if (turn !== me) return { title, detail: own?.decided ? `Você ${swapText(own)}.` : undefined };
  const isAlone = venue.friends || view.seats.filter(({ bot }) => !bot).length === 1;
  return {
    title: isAlone ? 'Sua vez' : title,
    detail: 'Mantenha a mão ou troque uma carta, sem ver a nova.',
    tone: 'your-turn',
  };
}

function buttonsOf({ own, phase, turn, me }: View, screen: Screen, venue: Venue, mayEnd: boolean): ReactNode {
  const only = (name: string, label: string): ReactNode => (
    <div className="row tall">
      <MoveButton name={name} look="primary" shortcut="C">
        {label}
      </MoveButton>
    </div>
  );
  if (screen === 'cover') return only('ver', 'Ver minhas cartas');
  if (screen === 'drawn')
    return only('passar', phase === 'playing' ? 'Esconder e passar' : 'Ver o resultado');
  if (isSpectator(venue)) return null;
  if (phase === 'showdown') {
    return (
      <div className="row">
        <MoveButton name="nova-rodada" look="primary" shortcut="N">
          Nova rodada
        </MoveButton>
        {mayEnd && <MoveButton name="encerrar">Encerrar partida</MoveButton>}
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

export function TrintaEUmTable({
  view,
  screen = 'table',
  venue,
  mayEnd = true,
  waiting,
  extras,
}: Props): ReactNode {
  const { own, turn, me } = view;
  const isShowdown = view.phase !== 'playing' && screen === 'table';
  const isDeciding = screen === 'table' && turn !== null && turn === me;
  const hinted = isDeciding && wantsHint(venue) ? own : null;
  const refusal = textFor(REFUSAL_TEXT, venue.query.aviso);
  const buttons = buttonsOf(view, screen, venue, mayEnd);
  return (
    <div className={isShowdown ? 'card-table' : 'card-table deciding'}>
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
          <News venue={venue} headline={headlineOf(view, screen, venue)}>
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
        {isDeciding ? <HintButton venue={venue} /> : extras}
      </div>
      <TableEvents />
    </div>
  );
}
