import type { CSSProperties, ReactNode } from 'react';
import { HintButton, MovesForm } from '@/app/_cards/buttons';
import type { Scene } from '@/app/_cards/card-face';
import { FeltEvents } from '@/app/_cards/felt-events';
import { News } from '@/app/_cards/news';
import { venueAddress } from '@/app/_cards/venue';
import { formatNumber } from '@/app/_site/text/format';
import { isolated } from '@/app/_site/text/names';
import { textFor } from '@/app/_site/text/url';
import type { CoachedView } from '@/lib/blackjack/card-game';
import { RULES, type Variant } from '@/lib/blackjack/rules/rules';
import type { View } from '@/lib/blackjack/rules/view';
import { AdvicePanel } from '../_coach/advice';
import { explanation } from '../_coach/reason';
import { RunCorner, RunEnd, soloRuns } from '../_run/run';
import { REFUSAL_TEXT, verdictText } from '../words';
import { BettingControls, ChoiceButtons } from './controls';
import { DealerHand, OtherSeats, OwnHands } from './hands';
import { headlineOf } from './headline';
import { CountNote } from './training';
import { askedVariant, VariantChoice } from './variant-tabs';

type Props = Scene<CoachedView>;

/** With more seats than this, the felt has no room for a remark to wrap. */
const ROOMY_SEATS = 3;

const isCommitted = ({ choices, seats }: View): boolean =>
  choices.length > 0 || seats.some(({ nextBet }) => nextBet);

/** The variant in which the next round would be dealt. */
export const nextVariant = ({ view, venue }: Props): Variant =>
  (venue.friends || isCommitted(view) ? undefined : askedVariant.parse(venue.query.mesa)) ?? view.variant;

function Top(scene: Props): ReactNode {
  const { friends } = scene.venue;
  if (friends)
    return (
      <p className="own-name">
        {friends.me ? <bdi translate="no">{friends.me.name}</bdi> : 'Você está assistindo'}
      </p>
    );
  if (isCommitted(scene.view)) return null;
  return <VariantChoice current={nextVariant(scene)} venue={scene.venue} />;
}

function BottomRow(scene: Props): ReactNode {
  const { venue, view } = scene;
  const options = (
    <a className="button quiet" href={venueAddress(venue, { ver: 'sapato' })}>
      Opções
    </a>
  );
  if (view.choices.length > 0) {
    return (
      <>
        <HintButton venue={venue} /> {options}
      </>
    );
  }
  const links = (
    <>
      <a className="button quiet" href={venueAddress(venue, { ver: 'resumo' })}>
        {venue.friends || view.seats.length > 1 ? 'Placar' : 'Sair da mesa'}
      </a>{' '}
      {options}
    </>
  );
  if (venue.friends) return venue.friends.refresh(links);
  return (
    <>
      {venue.invite?.({ mesa: nextVariant(scene) })}
      {links}
    </>
  );
}

/** A remark that explains something that could look like a fault, or gives information that the player turned on. */
function Remarks({
  view,
  venue,
  passingPhone,
}: Pick<Props, 'view' | 'venue'> & { passingPhone: boolean }): ReactNode {
  const { round, shoe } = view;
  const refusal = textFor(REFUSAL_TEXT, venue.query.aviso);
  if (refusal) return <p className="remark refusal">{refusal}</p>;
  const judged = passingPhone ? view.seats.find(({ verdict }) => verdict) : view.me;
  return (
    <>
      {judged?.verdict && (
        <p className="remark">{`${passingPhone ? `${isolated(judged.name)}: ` : ''}${verdictText(judged.verdict)} ${explanation(judged.verdict)}`}</p>
      )}
      {round?.phase === 'playing' &&
        !passingPhone &&
        round.boxes.some(({ seat, insured }) => insured && seat === view.me?.id) && (
          <p className="remark">A banca não tem blackjack: o seguro se perdeu.</p>
        )}
      {round?.hasTwoCard21 && !RULES[round.variant].naturals && (
        <p className="remark">
          Aqui, 21 com duas cartas é um 21 comum.
          {view.seats.length <= ROOMY_SEATS && (
            <>
              {' Blackjack vale mais na '}
              {venue.friends ? 'mesa Cassino' : <a href="/blackjack?mesa=cassino">mesa Cassino</a>}.
            </>
          )}
        </p>
      )}
      {shoe.justShuffled && <p className="remark">O monte estava no fim e foi reembaralhado.</p>}
      {shoe.refilled && <p className="remark">O monte acabou e foi refeito com as cartas já usadas.</p>}
    </>
  );
}

/** How many of the dealer's cards turn before the result shows. A result that was seen already waits for none. */
function beatsOf({ round, me, seats }: View, { query, friends }: Props['venue']): number {
  const wasSeen = friends ? me?.nextBet !== null : seats.some(({ nextBet }) => nextBet !== null);
  if (round?.phase !== 'settled' || wasSeen || query.aviso || query.aposta) return 0;
  return round.dealer.cards.length - 1;
}

export function BlackjackFelt(scene: Props): ReactNode {
  const { venue } = scene;
  const variant = nextVariant(scene);
  const view = variant === scene.view.variant ? scene.view : { ...scene.view, round: null };
  const { round, me, seats, choices, advice } = view;
  const passingPhone = !venue.friends && seats.length > 1;
  const isBetting = !round || round.phase === 'settled';
  const large = passingPhone && isBetting ? null : me;
  const small = seats.filter((seat) => seat !== large);
  const beats = beatsOf(view, venue);
  const runs = soloRuns(scene);
  return (
    <div
      className={me?.training ? 'felt-screen blackjack coached' : 'felt-screen blackjack'}
      style={{ '--beats': beats } as CSSProperties}
    >
      <div className="felt-top">
        <Top {...scene} />
        {me && (
          <p className={beats > 0 ? 'purse after-turning' : 'purse'}>{`Fichas: ${formatNumber(me.chips)}`}</p>
        )}
      </div>
      <section
        className={
          small.length > 2 || advice ? 'cloth crowded' : small.length > 0 ? 'cloth crowded few' : 'cloth'
        }
        aria-label="Mesa"
      >
        {runs && <RunCorner runs={runs} venue={venue} isTurning={beats > 0} />}
        {view.count && <CountNote count={view.count} />}
        <DealerHand round={round} isTurning={beats > 0} />
        {advice ? (
          <AdvicePanel advice={advice} />
        ) : (
          <News venue={venue} headline={headlineOf(view, passingPhone)} seats={seats}>
            <Remarks view={view} venue={venue} passingPhone={passingPhone} />
            {runs && !venue.query.aviso && <RunEnd runs={runs} venue={venue} />}
          </News>
        )}
        {large && <OwnHands box={round?.boxes.find(({ seat }) => seat === large.id)} key={round?.number} />}
        {small.length > 0 && !advice && (
          <OtherSeats view={view} seats={small} columns={large && small.length > 4 ? 3 : 2} />
        )}
      </section>
      {choices.length > 0 && (
        <MovesForm venue={venue}>
          <ChoiceButtons choices={choices} />
        </MovesForm>
      )}
      {me && isBetting && me.nextBet === null ? (
        <BettingControls venue={venue} me={me} variant={variant} maySitOut={seats.length > 1} />
      ) : (
        choices.length === 0 && <div className="moves">{venue.friends?.waiting(me !== null)}</div>
      )}
      <div className="row extras">
        <BottomRow {...scene} />
      </div>
      <p className="small-print">As fichas são de brincadeira e não têm valor.</p>
      <FeltEvents />
    </div>
  );
}
