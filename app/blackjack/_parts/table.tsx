import type { CSSProperties, ReactNode } from 'react';
import { HintButton, MoveButton } from '@/app/_cards/buttons';
import { isolated } from '@/app/_cards/names';
import { News } from '@/app/_cards/news';
import { TableEvents } from '@/app/_cards/table-events';
import { moveFields, type Venue, venueAddress } from '@/app/_cards/venue';
import { Form } from '@/app/_components/form';
import { textFor } from '@/app/_text/codes';
import { count, formatNumber } from '@/app/_text/format';
import type { Advice } from '@/lib/games/blackjack/coach';
import { RULES, type TableName } from '@/lib/games/blackjack/rules';
import type { View } from '@/lib/games/blackjack/view';
import { AdvicePanel } from './advice';
import { BettingControls, ChoiceControls } from './controls';
import { DealerHand, OtherSeats, OwnHands } from './hands';
import { headlineOf } from './headline';
import { REFUSAL_TEXT, verdictText } from './words';

type Props = {
  view: View;
  venue: Venue;
  /** The table at which the next round would be dealt. */
  table: TableName;
  advice: Advice | null;
  /** Beside the chips. */
  top: ReactNode;
  /** In the place of the buttons, while others decide. */
  waiting?: ReactNode;
  /** The bottom row, when there is no hand to play. */
  extras: ReactNode;
};

/** What the player would otherwise take for a fault, or has asked to be told. */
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
        <p className="remark">{`${passingPhone ? `${isolated(judged.name)}: ` : ''}${verdictText(judged.verdict)}`}</p>
      )}
      {round?.phase === 'playing' &&
        round.boxes.some(({ seat, insured }) => insured && seat === view.me?.id) && (
          <p className="remark">A banca não tem blackjack: o seguro se perdeu.</p>
        )}
      {round?.hasTwoCard21 && !RULES[round.table].naturals && (
        <p className="remark">
          Aqui, 21 com duas cartas é um 21 comum. Blackjack vale mais na{' '}
          {venue.friends ? 'mesa Cassino' : <a href="/blackjack?mesa=cassino">mesa Cassino</a>}.
        </p>
      )}
      {shoe.justShuffled && (
        <p className="remark">Restava menos de um quarto das cartas: o sapato foi reembaralhado.</p>
      )}
      {shoe.refilled && <p className="remark">O sapato acabou e foi reposto com os descartes.</p>}
    </>
  );
}

export function BlackjackTable({ view, venue, table, advice, top, waiting, extras }: Props): ReactNode {
  const { round, me, seats, shoe, choices } = view;
  const passingPhone = !venue.friends && seats.length > 1;
  const isBetting = !round || round.phase === 'settled';
  const large = passingPhone && isBetting ? null : me;
  const small = seats.filter((seat) => seat !== large);
  const beats = round?.phase === 'settled' ? round.dealer.cards.length - 1 : 0;
  return (
    <div className="card-table blackjack" style={{ '--beats': beats } as CSSProperties}>
      <div className="table-top">
        {top}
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
        <a className="shoe" href={venueAddress(venue, { ver: 'sapato' })}>
          {count(shoe.left, 'carta')} no sapato {shoe.hash && <code>{shoe.hash.slice(0, 8)}</code>}
        </a>
        <DealerHand round={round} />
        {advice ? (
          <AdvicePanel advice={advice} />
        ) : (
          <News venue={venue} headline={headlineOf(view, passingPhone)}>
            <Remarks view={view} venue={venue} passingPhone={passingPhone} />
          </News>
        )}
        {large && <OwnHands box={round?.boxes.find(({ seat }) => seat === large.id)} key={round?.number} />}
        {small.length > 0 && !advice && (
          <OtherSeats view={view} seats={small} columns={large && small.length > 4 ? 3 : 2} />
        )}
      </section>
      {choices.length > 0 && <ChoiceControls venue={venue} choices={choices} />}
      {me && isBetting && me.nextBet === null ? (
        <BettingControls venue={venue} me={me} table={table} maySitOut={seats.length > 1} />
      ) : (
        choices.length === 0 && <div className="moves">{waiting}</div>
      )}
      <div className="row extras">
        {me && choices.length > 0 ? (
          <>
            <HintButton venue={venue} />
            <Form action={venue.action} fields={moveFields(venue)}>
              <MoveButton name={me.training ? 'sem-treino' : 'treino'} look="quiet">
                {`Modo treino: ${me.training ? 'ligado' : 'desligado'}`}
              </MoveButton>
            </Form>
          </>
        ) : (
          extras
        )}
      </div>
      <p className="small-print">As fichas são de brincadeira e não têm valor.</p>
      <TableEvents />
    </div>
  );
}
