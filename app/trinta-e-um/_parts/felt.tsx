import type { ReactNode } from 'react';
import { HintButton, MoveButton, MovesForm } from '@/app/_cards/buttons';
import type { Scene } from '@/app/_cards/card-face';
import { Cards } from '@/app/_cards/cards';
import { FeltEvents } from '@/app/_cards/felt-events';
import { type Headline, News } from '@/app/_cards/news';
import { isSpectator, moveFields, type Venue, venueAddress, wantsHint } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_components/focused-heading';
import { Form } from '@/app/_components/form';
import { textFor } from '@/app/_text/codes';
import { cardText, cardValue } from '@/lib/cards/card';
import { seatsBeforeShowdown, type View } from '@/lib/games/trinta-e-um/view';
import type { Passing } from '@/lib/play/phone';
import { Chances } from './chances';
import { OwnHand, SeatList, Showdown } from './hands';
import { nameOf, REFUSAL_TEXT, showdownHeadline, swapText } from './words';

const isPassingPhone = ({ seats }: View, venue: Venue): boolean =>
  !venue.friends && seats.filter(({ bot }) => !bot).length > 1;

function headlineOf(view: View, passing: Passing, venue: Venue): Headline {
  const { own, turn, me } = view;
  if (passing === 'drawn' && own) return { title: 'Esta é a sua nova mão', detail: `Você ${swapText(own)}.` };
  if (view.phase !== 'playing') return showdownHeadline(view.shown, me);
  const title = `Vez de ${nameOf(view, turn)}`;
  if (passing === 'cover')
    return { title, detail: 'Passe o celular. Ninguém mais pode olhar!', tone: 'your-turn' };
  if (turn !== me) return { title, detail: own?.decided ? `Você ${swapText(own)}.` : undefined };
  return {
    title: isPassingPhone(view, venue) ? title : 'Sua vez',
    detail: 'Mantenha a mão ou troque uma carta, sem ver a nova.',
    tone: 'your-turn',
  };
}

function buttonsOf({ own, phase, turn, me }: View, passing: Passing, venue: Venue): ReactNode {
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

/** On the cloth and with a key of its own, so that repeating the last tap or key never shows the next hand. */
function Reveal({ venue }: { venue: Venue }): ReactNode {
  return (
    <div className="reveal">
      <Cards cards={[null, null, null]} />
      <MovesForm venue={venue}>
        <MoveButton name="ver" shortcut="V">
          Ver minhas cartas
        </MoveButton>
      </MovesForm>
    </div>
  );
}

/** The bottom row. */
function Extras({ view, passing, venue, isDeciding }: Scene<View> & { isDeciding: boolean }): ReactNode {
  if (passing === 'drawn') return null;
  return (
    <>
      <a className="button quiet" href={venueAddress(venue, { ver: 'placar' })}>
        Placar
      </a>
      {isDeciding && isPassingPhone(view, venue) && (
        <Form action={venue.action} fields={moveFields(venue)}>
          <MoveButton name="esconder" look="quiet" shortcut="E">
            Esconder cartas
          </MoveButton>
        </Form>
      )}
      {isDeciding && <HintButton venue={venue} />}
      {!isDeciding && passing === 'open' && (venue.friends?.refresh() ?? venue.invite?.())}
    </>
  );
}

export function TrintaEUmFelt(scene: Scene<View>): ReactNode {
  const { view, passing, venue } = scene;
  const { own, turn, me } = view;
  const isShowdown = view.phase !== 'playing' && passing === 'open';
  const isDeciding = passing === 'open' && turn !== null && turn === me;
  const hinted = isDeciding && wantsHint(venue) ? own : null;
  const refusal = textFor(REFUSAL_TEXT, venue.query.aviso);
  const buttons = buttonsOf(view, passing, venue);
  const waiting =
    passing === 'cover' ? (
      <p className="pass-note">Só toque para ver as cartas se for a sua vez.</p>
    ) : (
      venue.friends?.waiting(own !== null)
    );
  return (
    <div className={isShowdown ? 'felt-screen' : 'felt-screen deciding'}>
      <section className="cloth trinta" aria-label="Mesa">
        {!isShowdown && !hinted && <SeatList seats={seatsBeforeShowdown(view)} turn={turn} />}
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
        ) : passing === 'cover' ? (
          <Reveal venue={venue} />
        ) : (
          <p className="emblem" aria-hidden="true">
            31
          </p>
        )}
      </section>
      {buttons ? <MovesForm venue={venue}>{buttons}</MovesForm> : <div className="moves">{waiting}</div>}
      {buttons && isShowdown && waiting}
      <div className="row extras">
        <Extras {...scene} isDeciding={isDeciding} />
      </div>
      <FeltEvents />
    </div>
  );
}
