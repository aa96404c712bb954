// The other players: what each did during a round, and their hands at its end.
import type { CSSProperties, ReactNode } from 'react';
import { Cards, PlayingCard } from '@/app/_cards/cards';
import { SeatFace, SeatName } from '@/app/_cards/seat-name';
import { count } from '@/app/_site/text/format';
import type { Sight } from '@/lib/batida/rules/round';
import { LIVES, worthOf } from '@/lib/batida/rules/rules';
import type { Showdown, Turn } from '@/lib/batida/rules/state';
import type { SeatView } from '@/lib/batida/rules/view';
import type { SeatId } from '@/lib/cards/seating';
import { totalText, turnText } from '../words';

export const Lives = ({ lives }: { lives: number }): ReactNode =>
  lives === 0 ? (
    'fora'
  ) : (
    <span className="lives" role="img" aria-label={count(lives, 'vida')}>
      {'💛'.repeat(lives)}
      <i>{'🖤'.repeat(LIVES - lives)}</i>
    </span>
  );

function Deed({ turn }: { turn: Turn }): ReactNode {
  if (turn.type !== 'draw' && turn.type !== 'take')
    return <b>{turn.type === 'knock' ? 'bateu!' : turnText(turn)}</b>;
  return (
    <>
      <span>
        {turn.type === 'take' ? (
          <>
            pegou <PlayingCard card={turn.took} />
          </>
        ) : (
          'comprou,'
        )}
      </span>{' '}
      <span>
        descartou <PlayingCard card={turn.threw} />
      </span>
    </>
  );
}

/** However many bots have just played, their turns take no longer than this many beats. */
const MOST_BEATS = 4;

/** The beat on which each of the turns that bots have just played is shown, by its index in the round. */
export function botBeats({ turns }: Sight, seats: SeatView[]): Map<number, number> {
  const first = turns.findLastIndex(({ seat }) => seats.some(({ id, bot }) => id === seat && !bot)) + 1;
  const pace = Math.min(1, MOST_BEATS / (turns.length - first));
  return new Map(turns.slice(first).map((_, nth) => [first + nth, Math.round(100 * pace * (nth + 1)) / 100]));
}

type OthersProps = { sight: Sight; seats: SeatView[]; nearest: SeatId | null; beats: Map<number, number> };

/** Everyone in the round but `nearest`, in the order in which they played after it, each with their latest turn. */
export function Others({ sight, seats, nearest, beats }: OthersProps): ReactNode {
  const { order, turns, inTurn, knocker } = sight;
  const at = nearest === null ? -1 : order.indexOf(nearest);
  const others = [...order.slice(at + 1), ...order.slice(0, Math.max(0, at))].flatMap((id) =>
    seats.filter((seat) => seat.id === id),
  );
  return (
    <ol
      className={`seats others ${others.length > 6 ? 'many full' : others.length > 3 ? 'many' : 'few'}`}
      aria-label="Jogadores"
    >
      {others.map(({ id, name, bot, lives }) => {
        const index = turns.findLastIndex(({ seat }) => seat === id);
        const turn = turns[index];
        const beat = beats.get(index);
        return (
          <li className={id === inTurn ? 'waited' : undefined} key={id}>
            <p className="seat-line">
              <SeatFace name={name} bot={bot} />
              <SeatName name={name} among={seats} /> <Lives lives={lives} />
            </p>
            {/* The key plays the animation only for a turn that is new. */}
            <p
              className={['deed', beat && 'played', id === knocker && 'knocked'].filter(Boolean).join(' ')}
              style={{ '--beat': beat } as CSSProperties}
              key={index}
            >
              {id === inTurn ? 'na vez' : turn ? <Deed turn={turn} /> : 'ainda não jogou'}
            </p>
          </li>
        );
      })}
    </ol>
  );
}

/** With `beats`, each hand stays face down until its beat, except the hand of `me`, who has already seen it. */
type HandsProps = {
  showdown: Showdown;
  seats: SeatView[];
  beats?: number[];
  me?: SeatId | null;
  isLarge?: boolean;
};

export function ShownHands({ showdown: { hands, turns }, seats, beats, me, isLarge }: HandsProps): ReactNode {
  const size = hands.length > 6 ? 'tight' : isLarge && hands.length <= 4 && 'roomy';
  return (
    <ol className={['seats showdown', size, beats && 'turning'].filter(Boolean).join(' ')} aria-label="Mãos">
      {hands.map(({ seat, cards, lost, lives }, order) => {
        const turn = turns.findLast((one) => one.seat === seat);
        return (
          <li
            className={[lost > 0 && 'marked', seat === me && 'own'].filter(Boolean).join(' ') || undefined}
            style={{ '--turn': beats?.[order] } as CSSProperties}
            key={seat}
          >
            <p className="seat-line">
              <SeatName name={seats.find(({ id }) => id === seat)?.name ?? ''} among={seats} />{' '}
              <span className="after-turning">
                <Lives lives={lives} />
              </span>
            </p>
            <p className="seat-line">
              <Cards cards={cards} /> <b>{totalText(worthOf(cards).total)}</b>
            </p>
            <p className="last-turn">{turn ? turnText(turn) : 'não chegou a jogar'}</p>
          </li>
        );
      })}
    </ol>
  );
}
