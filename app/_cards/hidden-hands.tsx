// The parts of a felt on which each person's hand is hidden from the others.
import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import type { Seating } from '@/lib/cards/seating';
import { HintButton, MoveButton, MovesForm } from './buttons';
import type { Scene } from './card-face';
import { Cards } from './cards';
import { moveFields, type Venue, venueAddress } from './venue';

type Seats = Pick<Seating, 'bot'>[];

export const isPassingPhone = (seats: Seats, venue: Venue): boolean =>
  !venue.friends && seats.filter(({ bot }) => !bot).length > 1;

/**
 * This button has its own position and key, so that repeating the last tap or key never shows the next player's
 * hand.
 */
export function Reveal({ venue }: { venue: Venue }): ReactNode {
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

export const PassNote = (): ReactNode => (
  <p className="pass-note">Só toque para ver as cartas se for a sua vez.</p>
);

/** The bottom row. */
export function FeltExtras({
  seats,
  passing,
  venue,
  isDeciding,
}: Scene & { seats: Seats; isDeciding: boolean }): ReactNode {
  if (passing === 'drawn') return <div className="row extras" />;
  return (
    <div className="row extras">
      <a className="button quiet" href={venueAddress(venue, { ver: 'placar' })}>
        Placar
      </a>
      {isDeciding && isPassingPhone(seats, venue) && (
        <Form action={venue.action} fields={moveFields(venue)}>
          <MoveButton name="esconder" look="quiet" shortcut="E">
            Esconder cartas
          </MoveButton>
        </Form>
      )}
      {isDeciding && <HintButton venue={venue} />}
      {!isDeciding && passing === 'open' && (venue.friends?.refresh() ?? venue.invite?.())}
    </div>
  );
}
