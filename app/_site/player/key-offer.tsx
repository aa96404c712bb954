import type { ReactNode } from 'react';
import { lacksKey } from '@/lib/player/keys';
import type { Identity } from '@/lib/player/player';
import { Form } from '../forms/form';
import { declineOffer, showKey } from './actions';

/** From this many days on, a streak is worth offering a key for. */
export const STREAK_WORTH_A_KEY = 3;

type Props = {
  own: Identity | null;
  /** The page that shows the offer. */
  path: string;
  /** What there is to lose, as it completes "para não perder…". */
  stake: string;
};

/** Offers a key to a player who has neither seen one nor declined. */
export function KeyOffer({ own, path, stake }: Props): ReactNode {
  if (!own || !lacksKey(own)) return null;
  return (
    <aside className="panel stack" aria-label="Sua chave" id="sua-chave">
      <p>{`Guarde a sua chave, para não perder ${stake} se trocar de celular.`}</p>
      <div className="row">
        <Form action={declineOffer} fields={{ volta: path }} className="stack">
          <button className="button quiet" type="submit">
            Não precisa
          </button>
        </Form>
        <Form action={showKey} fields={{ volta: path }} className="stack">
          <button className="button" type="submit">
            Ver a chave
          </button>
        </Form>
      </div>
    </aside>
  );
}
