import type { CSSProperties, ReactNode } from 'react';
import { Cards, type Entrance } from '@/app/_cards/cards';
import { SeatName } from '@/app/_cards/seat-name';
import { formatNumber } from '@/app/_site/text/format';
import type { Outcome } from '@/lib/blackjack/rules/settlement';
import type { Seat } from '@/lib/blackjack/rules/state';
import type { BoxView, HandView, RoundView, View } from '@/lib/blackjack/rules/view';
import { OUTCOME_TAGS, signed } from '../words';

const EMPTY_PLACE = <span className="empty-place" />;

const resultText = (outcome: Outcome, gain: number): string =>
  `${OUTCOME_TAGS[outcome]} ${gain ? formatNumber(Math.abs(gain)) : ''}`;

export function DealerHand({ round, isTurning }: { round: RoundView | null; isTurning: boolean }): ReactNode {
  const isSettled = round?.phase === 'settled';
  const turning: Entrance | undefined =
    isSettled && isTurning
      ? { kind: 'turned', beats: round.dealer.cards.map((_, index) => (index > 0 ? index - 1 : null)) }
      : undefined;
  return (
    <div className="dealer" key={round?.number}>
      {round ? (
        <Cards cards={isSettled ? round.dealer.cards : [...round.dealer.cards, null]} entrance={turning} />
      ) : (
        <Cards cards={[null, null]} />
      )}
      <p className={isSettled ? 'tag after-turning' : 'tag'} key={round?.phase}>
        {round ? `Banca: ${round.dealer.soft && !isSettled ? 'ás' : round.dealer.total}` : 'Banca'}
      </p>
    </div>
  );
}

/** Without script every move reloads the page, so only the card that was just dealt is animated. */
function dealing({ cards, status }: HandView): Entrance | undefined {
  if (status === 'stood' || status === 'surrendered') return undefined;
  const newest = cards.map((_, index) => (index === cards.length - 1 ? 0 : null));
  return { kind: 'dealt', beats: cards.length === 2 ? [0, 1] : newest };
}

function Hand({ hand, isOneOfMany }: { hand: HandView; isOneOfMany: boolean }): ReactNode {
  const { cards, result, inPlay } = hand;
  return (
    <div className={inPlay && isOneOfMany ? 'hand in-play' : 'hand'} aria-current={inPlay && isOneOfMany}>
      <Cards cards={cards} entrance={dealing(hand)} />
      <p>
        <span className="unseen">Sua mão: </span>
        <b className="tag">{hand.total}</b>{' '}
        {result ? (
          <span className={result.gain > 0 ? 'tag won after-turning' : 'tag after-turning'} key="result">
            {isOneOfMany ? signed(result.gain) : resultText(result.outcome, result.gain)}
          </span>
        ) : (
          <span className="tag stake">{`${isOneOfMany ? '' : 'Aposta: '}${formatNumber(hand.bet)}`}</span>
        )}
      </p>
    </div>
  );
}

export function OwnHands({ box }: { box?: BoxView }): ReactNode {
  return (
    <div className={`own-hands hands-${box?.hands.length ?? 0}`}>
      {box
        ? box.hands.map((hand, index) => <Hand hand={hand} isOneOfMany={box.hands.length > 1} key={index} />)
        : EMPTY_PLACE}
    </div>
  );
}

/** A hand's stake, or its result. */
function HandNote({ hand, isNarrow }: { hand: HandView; isNarrow: boolean }): ReactNode {
  if (!hand.result) return isNarrow ? null : <span>{`aposta ${formatNumber(hand.bet)}`}</span>;
  const { gain } = hand.result;
  return (
    <span className={gain > 0 ? 'ahead after-turning' : 'after-turning'} key="result">
      {isNarrow ? (gain ? signed(gain) : '=') : resultText(hand.result.outcome, gain)}
    </span>
  );
}

/** The seats that are not shown large. */
export function OtherSeats({
  view,
  seats,
  columns,
}: {
  view: View;
  seats: Seat[];
  columns: number;
}): ReactNode {
  const isNarrow = columns > 2;
  return (
    <ul className="seats mini" style={{ '--columns': columns } as CSSProperties} aria-label="Jogadores">
      {seats.map((seat) => {
        const box = seat.nextBet === null ? view.round?.boxes.find((one) => one.seat === seat.id) : undefined;
        // With no hand shown large, the seat that is to bet is marked.
        const isWaited =
          view.round && view.round.phase !== 'settled'
            ? view.waitingFor.includes(seat.id)
            : seat.id === view.me?.id;
        return (
          <li className={isWaited ? 'waited' : undefined} key={seat.id}>
            <p className="seat-line">
              <SeatName name={seat.name} among={view.seats} />{' '}
              <span className={box?.result ? 'seat-chips after-turning' : 'seat-chips'}>
                {formatNumber(seat.chips)}
                <span className="unseen"> fichas</span>
              </span>
            </p>
            {seat.nextBet !== null && <p>{seat.nextBet ? `apostou ${seat.nextBet}` : 'de fora'}</p>}
            {box?.hands.map((hand, index) => (
              <p className="seat-line" key={index}>
                <Cards cards={hand.cards} /> <b>{hand.total}</b> <HandNote hand={hand} isNarrow={isNarrow} />
              </p>
            ))}
          </li>
        );
      })}
    </ul>
  );
}
