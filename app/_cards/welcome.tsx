import type { ReactNode } from 'react';
import { textFor } from '@/app/_site/text/url';
import type { Card } from '@/lib/cards/card';
import { MoveButton, MovesForm } from './buttons';
import { TURN_REFUSALS } from './card-face';
import { Cards } from './cards';
import { OtherWays } from './final-screen';
import type { Venue } from './venue';

type Props = {
  venue: Venue;
  cards: Card[];
  title: string;
  goal: string;
  /** Another of the face's `quickSeats`, beside `Jogar`. */
  second?: { name: string; label: string };
  /** The rules in a sentence or two. */
  children: ReactNode;
};

/** The screen before a first match on this phone. */
export function Welcome({ venue, cards, title, goal, second, children }: Props): ReactNode {
  const refusal = textFor(TURN_REFUSALS, venue.query.aviso);
  return (
    <div className="felt-screen">
      {venue.relatedGames}
      <section className="cloth welcome">
        <Cards cards={cards} entrance={{ kind: 'dealt', beats: [0, 1, 2] }} />
        <h2>{title}</h2>
        <p>{children}</p>
        <p className="tag">{goal}</p>
        {refusal && <p className="remark refusal">{refusal}</p>}
      </section>
      <MovesForm venue={venue}>
        <div className="row">
          <MoveButton name="jogar" look="primary">
            Jogar
          </MoveButton>
          {second && <MoveButton name={second.name}>{second.label}</MoveButton>}
        </div>
      </MovesForm>
      <OtherWays venue={venue} />
    </div>
  );
}
