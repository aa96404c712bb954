import type { ReactNode } from 'react';
import { MoveButton, MovesForm } from '@/app/_cards/buttons';
import { Cards } from '@/app/_cards/cards';
import { OtherWays } from '@/app/_cards/final-screen';
import type { Venue } from '@/app/_cards/venue';
import { textFor } from '@/app/_site/text/url';
import { USUAL_MATCH_TARGET } from '@/lib/trinta-e-um/rules/rules';
import { PERFECT_HAND } from '../_summary/summary';
import { REFUSAL_TEXT } from '../words';

export function Welcome({ venue }: { venue: Venue }): ReactNode {
  const refusal = textFor(REFUSAL_TEXT, venue.query.aviso);
  return (
    <div className="felt-screen">
      <section className="cloth trinta welcome">
        <Cards cards={PERFECT_HAND} entrance={{ kind: 'dealt', beats: [0, 1, 2] }} />
        <h2>Três cartas, uma troca</h2>
        <p>Quem chegar mais perto de 31 leva a rodada. Figuras valem 10, e o ás vale 1 ou 11.</p>
        <p className="tag">{`Vence quem fizer ${USUAL_MATCH_TARGET} pontos`}</p>
        {refusal && <p className="remark refusal">{refusal}</p>}
      </section>
      <MovesForm venue={venue}>
        <MoveButton name="jogar" look="primary">
          Jogar
        </MoveButton>
      </MovesForm>
      <OtherWays venue={venue} />
    </div>
  );
}
