import type { CSSProperties, ReactNode } from 'react';
import { MoveButton, MovesForm } from '@/app/_cards/buttons';
import type { Scene } from '@/app/_cards/card-face';
import { FeltEvents } from '@/app/_cards/felt-events';
import { FeltExtras, isPassingPhone, PassNote, Reveal } from '@/app/_cards/hidden-hands';
import { News } from '@/app/_cards/news';
import { beatsToResult, turningBeats } from '@/app/_cards/turning';
import { isSpectator, type Venue, venueAddress } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { textFor } from '@/app/_site/text/url';
import type { Sight } from '@/lib/batida/rules/round';
import { worthOf } from '@/lib/batida/rules/rules';
import type { Showdown } from '@/lib/batida/rules/state';
import type { View } from '@/lib/batida/rules/view';
import { moveText, REFUSAL_TEXT, showdownHeadline, turnHeadline } from '../words';
import { reasonText } from './hint';
import { botBeats, Others, ShownHands } from './seats';
import { OwnHand, Piles } from './turn';

/** The best hand is turned first, so that the one that loses comes last. */
export const showdownBeats = ({ hands }: Showdown): number[] =>
  turningBeats(hands.map(({ cards }) => -worthOf(cards).total));

function Refusal({ venue }: { venue: Venue }): ReactNode {
  const refusal = textFor(REFUSAL_TEXT, venue.query.aviso);
  return refusal && <p className="remark refusal">{refusal}</p>;
}

/** The bots' turns are animated once: not again after a hint, a refusal, a draw or uncovering a hand. */
function beatsToPlay({ view: { sight, seats, hint }, venue }: Scene<View>): Map<number, number> {
  if (!sight || hint || venue.query.aviso || sight.choices.includes('discard')) return new Map();
  return isPassingPhone(seats, venue) && sight.me !== null ? new Map() : botBeats(sight, seats);
}

type RoundProps = Scene<View> & { sight: Sight; beats: Map<number, number>; lastBeat: number };

function RoundCloth({ view, venue, passing, sight, beats, lastBeat }: RoundProps): ReactNode {
  const { seats, hint, showdown } = view;
  const own = seats.find(({ id }) => id === sight.me);
  // At a table anyone may deal, so someone may not have seen how the last round ended.
  const missed = venue.friends && sight.turns.length < sight.order.length && showdown;
  return (
    <section className="cloth batida" aria-label="Mesa">
      <Others sight={sight} seats={seats} nearest={sight.me} beats={beats} key={view.round} />
      {hint ? (
        <div className="advice">
          <FocusedHeading>{`Dica: ${moveText(hint.move, sight)}`}</FocusedHeading>
          <p>{reasonText(hint, view)}</p>
        </div>
      ) : (
        <News venue={venue} headline={turnHeadline(view, sight, isPassingPhone(seats, venue))} seats={seats}>
          <Refusal venue={venue} />
          {missed && (
            <p className="remark">
              <a
                href={venueAddress(venue, { ver: 'placar' })}
              >{`Rodada anterior: ${showdownHeadline(view, missed).title}`}</a>
            </p>
          )}
        </News>
      )}
      {passing === 'cover' && <Reveal venue={venue} />}
      <Piles sight={sight} venue={venue} beat={lastBeat} />
      {own && <OwnHand sight={sight} venue={venue} lives={own.lives} />}
    </section>
  );
}

function ShowdownCloth({ view, venue, showdown }: Scene<View> & { showdown: Showdown }): ReactNode {
  const beats = showdownBeats(showdown);
  return (
    <section
      className="cloth batida shown"
      style={{ '--beats': beatsToResult(beats) } as CSSProperties}
      aria-label="Mesa"
    >
      <News
        venue={venue}
        headline={showdownHeadline(view, showdown)}
        seats={view.seats}
        moment={String(showdown.round)}
      >
        <Refusal venue={venue} />
      </News>
      <ShownHands
        showdown={showdown}
        seats={view.seats}
        beats={beats}
        me={view.me}
        isLarge
        key={showdown.round}
      />
    </section>
  );
}

/** What stands under the cloth during the player's own turn. */
function TurnButtons({ view, venue, sight }: Scene<View> & { sight: Sight }): ReactNode {
  const { choices, turns, order } = sight;
  if (choices.includes('keep')) {
    return (
      <MovesForm venue={venue}>
        <MoveButton name="ficar" shortcut="F">
          Ficar assim
        </MoveButton>
      </MovesForm>
    );
  }
  if (!choices.includes('knock')) {
    return (
      <div className="moves">
        <p className="pass-note">O ás vale 11, e J, Q e K valem 10. Três cartas iguais valem 30½.</p>
      </div>
    );
  }
  return (
    <MovesForm venue={venue}>
      <div className="with-reason">
        <MoveButton name="bater" shortcut="B">
          Bater
        </MoveButton>
        <p>
          {view.round === 1 && turns.length < order.length
            ? 'Acha que não tem a menor mão? Bata, e os outros jogam só mais uma vez.'
            : 'Os outros jogam só mais uma vez. Se a menor mão for a sua, custa duas vidas.'}
        </p>
      </div>
    </MovesForm>
  );
}

function Below(scene: Scene<View>): ReactNode {
  const { view, venue, passing } = scene;
  const { sight, me, seats } = view;
  if (sight && sight.me === sight.inTurn) return <TurnButtons {...scene} sight={sight} />;
  const waiting = passing === 'cover' ? <PassNote /> : venue.friends?.waiting(me !== null);
  // Someone who sits out gets the table's own button, which brings them back.
  if (sight || isSpectator(venue) || venue.friends?.me?.isSittingOut) {
    const isOut = seats.some(({ id, lives }) => id === me && lives === 0);
    return (
      <div className="moves">
        {isOut && <p className="pass-note">Você ficou sem vidas, e volta na revanche.</p>}
        {waiting}
      </div>
    );
  }
  return (
    <>
      <MovesForm venue={venue}>
        <MoveButton name="nova-rodada" look="primary" shortcut="N">
          Nova rodada
        </MoveButton>
      </MovesForm>
      {waiting}
    </>
  );
}

export function BatidaFelt(scene: Scene<View>): ReactNode {
  const { sight, showdown, seats } = scene.view;
  const beats = beatsToPlay(scene);
  const lastBeat = Math.max(0, ...beats.values());
  return (
    <div
      className={lastBeat > 0 ? 'felt-screen batida-screen bots-playing' : 'felt-screen batida-screen'}
      style={{ '--beats': lastBeat } as CSSProperties}
    >
      {sight ? (
        <RoundCloth {...scene} sight={sight} beats={beats} lastBeat={lastBeat} />
      ) : (
        showdown && <ShowdownCloth {...scene} showdown={showdown} />
      )}
      <Below {...scene} />
      <FeltExtras {...scene} seats={seats} isDeciding={sight !== null && sight.me === sight.inTurn} />
      <FeltEvents />
    </div>
  );
}
