// On the client a seat travels as its data and not as a tree of elements, in every move's reply.
'use client';

import type { CSSProperties, ReactNode } from 'react';
import { Cards, type Entrance } from '@/app/_cards/cards';
import { SeatName } from '@/app/_cards/seat-name';
import { count } from '@/app/_text/format';
import { winningHands } from '@/lib/games/trinta-e-um/rules';
import type { HandView, View } from '@/lib/games/trinta-e-um/view';
import { swapText } from './words';

const columns = (amount: number): CSSProperties => ({ '--columns': amount }) as CSSProperties;

const ALL_TURNED: Entrance = { kind: 'turned', beats: [0, 0, 0] };

function entranceOf({ cards, swap, decided }: HandView): Entrance | undefined {
  if (swap) return { kind: 'turned', beats: cards.map((_, place) => (place === swap.place ? 0 : null)) };
  return decided ? undefined : { kind: 'dealt', beats: [0, 1, 2] };
}

export function OwnHand({ hand }: { hand: HandView }): ReactNode {
  return (
    <div className="own-hand">
      <Cards cards={hand.cards} entrance={entranceOf(hand)} />
      <p className="tag">{`Total: ${hand.total}`}</p>
    </div>
  );
}

/** Who has played and who is still to, with no cards. */
export function SeatList({ seats, turn }: Pick<View, 'seats' | 'turn'>): ReactNode {
  return (
    <ol className="seats" style={columns(seats.length > 6 ? 3 : 2)} aria-label="Jogadores">
      {seats.map(({ id, name, points, decided }) => (
        <li className={id === turn ? 'waited' : undefined} key={id}>
          <p className="seat-line">
            <SeatName name={name} among={seats} />
          </p>
          <p className="seat-line">
            <span>{id === turn ? 'na vez' : decided ? '✓ jogou' : 'espera'}</span>{' '}
            <span>{`${points} pts`}</span>
          </p>
        </li>
      ))}
    </ol>
  );
}

export function Showdown({ shown, seats }: Pick<View, 'shown' | 'seats'>): ReactNode {
  const won = winningHands(shown);
  return (
    <ol
      className={`seats showdown ${shown.length > 6 ? 'tight' : shown.length > 4 ? '' : 'roomy'}`}
      style={columns(2)}
      aria-label="Mãos"
    >
      {shown.map((hand) => (
        <li className={won.includes(hand) ? 'waited' : undefined} key={hand.seat}>
          <p className="seat-line">
            <SeatName name={hand.name} among={shown} />{' '}
            <span>{count(seats.find(({ id }) => id === hand.seat)?.points ?? 0, 'pt')}</span>
          </p>
          <p className="seat-line">
            <Cards cards={hand.cards} entrance={ALL_TURNED} /> <b>{hand.total}</b>
          </p>
          <p className="swap">{swapText(hand)}</p>
        </li>
      ))}
    </ol>
  );
}
