// A client component, so that each move's reply carries a seat's data instead of a tree of elements.
'use client';

import type { CSSProperties, ReactNode } from 'react';
import { Cards, type Entrance } from '@/app/_cards/cards';
import { SeatFace, SeatName } from '@/app/_cards/seat-name';
import { count } from '@/app/_site/text/format';
import { contenders, POINTS_FOR_A_WIN, winningHands } from '@/lib/trinta-e-um/rules/rules';
import type { HandView, View } from '@/lib/trinta-e-um/rules/view';
import { areaInRing, ringRows, swapText } from './staging';

type Race = Pick<View, 'seats' | 'target'>;

const classes = (...names: (string | false)[]): string | undefined =>
  names.filter(Boolean).join(' ') || undefined;

/** The race is a row of steps under each seat, one for each win needed. */
const stepsTo = (target: number | null): CSSProperties =>
  ({ '--steps': target === null ? undefined : target / POINTS_FOR_A_WIN }) as CSSProperties;

const drawnCard = ({ cards, swap }: HandView): Entrance => ({
  kind: 'drawn',
  beats: cards.map((_, index) => (index === swap?.index ? 0 : null)),
});

export function OwnHand({ hand }: { hand: HandView }): ReactNode {
  return (
    <div className="own-hand">
      <Cards
        cards={hand.cards}
        entrance={hand.decided ? drawnCard(hand) : { kind: 'dealt', beats: [0, 1, 2] }}
      />
      <p className="tag">{`Total: ${hand.total}`}</p>
    </div>
  );
}

type RingProps = Race & Pick<View, 'waitingFor'> & { nearest: number | null };

/** The seats around the pile, with `nearest` at the bottom. The pile and the face-down cards are drawn in CSS. */
export function Ring({ seats, target, waitingFor, nearest }: RingProps): ReactNode {
  const bottom = Math.max(
    0,
    seats.findIndex(({ id }) => id === nearest),
  );
  const close = contenders(seats, target);
  return (
    <ol
      className={classes('seats ring piled', target !== null && 'race', ringRows(seats.length) > 3 && 'full')}
      style={stepsTo(target)}
      aria-label="Jogadores"
    >
      {seats.map((seat, index) => {
        const { id, name, points, decided } = seat;
        const isWaited = waitingFor.includes(id);
        const gridArea = areaInRing((index - bottom + seats.length) % seats.length, seats.length);
        return (
          <li
            className={classes(
              isWaited && 'waited',
              decided && 'decided',
              close.includes(seat) && 'close',
              id === nearest && 'nearest',
            )}
            style={{ gridArea, '--wins': points / POINTS_FOR_A_WIN } as CSSProperties}
            key={id}
          >
            <p className="seat-line">
              <SeatName name={name} among={seats} />
            </p>
            <p className="held">
              <SeatFace name={name} bot={seat.bot} />
              <span className="unseen">{isWaited ? 'na vez' : decided ? 'jogou' : 'espera'}</span>{' '}
              <span>{`${points} pts`}</span>
            </p>
          </li>
        );
      })}
    </ol>
  );
}

/** With `beats`, each hand stays face down until its beat, except the hand of `me`, who has already seen it. */
type ShowdownProps = Pick<View, 'shown' | 'target'> & {
  seats: { id: number; points: number }[];
  beats?: number[];
  me?: number | null;
};

export function Showdown({ shown, seats, target, beats, me }: ShowdownProps): ReactNode {
  const won = winningHands(shown);
  const size = shown.length > 6 ? 'tight' : shown.length <= 4 && 'roomy';
  return (
    <ol
      className={classes('seats showdown', size, !!beats && 'turning piled', target !== null && 'race')}
      style={stepsTo(target)}
      aria-label="Mãos"
    >
      {shown.map((hand, index) => {
        const points = seats.find(({ id }) => id === hand.seat)?.points ?? 0;
        const style = {
          '--turn': beats?.[index],
          '--row': Math.floor(index / 2),
          '--wins': points / POINTS_FOR_A_WIN,
        };
        return (
          <li
            className={classes(won.includes(hand) && 'marked', hand.seat === me && 'own')}
            style={style as CSSProperties}
            key={hand.seat}
          >
            <p className="seat-line">
              <SeatName name={hand.name} among={shown} />{' '}
              <span className="after-turning">{count(points, 'pt')}</span>
            </p>
            <p className="seat-line">
              <Cards cards={hand.cards} entrance={beats && drawnCard(hand)} /> <b>{hand.total}</b>
            </p>
            <p className="last-turn">{swapText(hand)}</p>
          </li>
        );
      })}
    </ol>
  );
}
