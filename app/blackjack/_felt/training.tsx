import type { ReactNode } from 'react';
import { MoveButton } from '@/app/_cards/buttons';
import { moveFields, type Venue } from '@/app/_cards/venue';
import { Form } from '@/app/_site/forms/form';
import { formatDecimal } from '@/app/_site/text/format';
import { isolated } from '@/app/_site/text/names';
import type { Count } from '@/lib/blackjack/coach/count';
import type { Seat } from '@/lib/blackjack/rules/state';
import { signed } from '../words';

type Props = { venue: Venue; me: Seat; isNamed: boolean };

/** Each switch leads back to the felt, where its effect shows. Counting is a part of training mode. */
export function TrainingSwitches({ venue, me, isNamed }: Props): ReactNode {
  return (
    <Form action={venue.action} fields={moveFields(venue)} className="panel stack">
      <h3>{isNamed ? `Treino de ${isolated(me.name)}` : 'Treino'}</h3>
      <p>No modo treino, a mesa diz se cada jogada sua foi a melhor, e por quê.</p>
      {me.training ? (
        <MoveButton name="sem-treino">Desligar o modo treino</MoveButton>
      ) : (
        <MoveButton name="treino">Ligar o modo treino</MoveButton>
      )}
      <p>
        No treino, a mesa também pode contar as cartas que saem: de 2 a 6 soma 1, e dez, figura ou ás tira 1.
        Contagem alta quer dizer que sobram cartas altas, o que é bom para você.
      </p>
      {me.training && me.counting ? (
        <MoveButton name="sem-contagem">Parar de contar</MoveButton>
      ) : (
        <MoveButton name="contagem">
          {me.training ? 'Contar as cartas' : 'Treinar e contar as cartas'}
        </MoveButton>
      )}
    </Form>
  );
}

export function CountNote({ count: { running, perDeck } }: { count: Count }): ReactNode {
  const sign = perDeck > 0 ? '+' : '−';
  return (
    <p className="card-count after-turning">
      <span>
        Contagem <b>{signed(running)}</b>
      </span>{' '}
      <span>
        (<b>{`${running === 0 ? '' : sign}${formatDecimal(Math.abs(perDeck), 1)}`}</b> por baralho)
      </span>
    </p>
  );
}
