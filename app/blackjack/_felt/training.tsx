import type { ReactNode } from 'react';
import { MoveButton } from '@/app/_cards/buttons';
import { moveFields, type Venue } from '@/app/_cards/venue';
import { Form } from '@/app/_site/forms/form';
import { formatDecimal } from '@/app/_site/text/format';
import type { Count } from '@/lib/blackjack/coach/count';
import type { Seat } from '@/lib/blackjack/rules/state';
import { signed } from '../words';

/** Counting is offered only once training mode is on. */
export function TrainingSwitches({ venue, me }: { venue: Venue; me: Seat }): ReactNode {
  const toggle = (name: string, label: string): ReactNode => (
    <Form
      action={venue.action}
      fields={moveFields(venue)}
      className={name.endsWith('treino') ? 'training' : undefined}
    >
      <MoveButton name={name} look="quiet">
        {label}
      </MoveButton>
    </Form>
  );
  return (
    <>
      {me.training ? toggle('sem-treino', 'Modo treino: ligado') : toggle('treino', 'Modo treino: desligado')}
      {me.training && (me.counting ? toggle('sem-contagem', 'Não contar') : toggle('contagem', 'Contar'))}
    </>
  );
}

export function CountNote({ count: { running, perDeck } }: { count: Count }): ReactNode {
  const sign = perDeck > 0 ? '+' : '−';
  return (
    <p className="hi-lo after-turning">
      <span>
        Hi-Lo <b>{signed(running)}</b>
      </span>{' '}
      <span>
        Real <b>{`${running === 0 ? '' : sign}${formatDecimal(Math.abs(perDeck), 1)}`}</b>
      </span>
    </p>
  );
}
