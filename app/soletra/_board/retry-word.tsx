import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import type { PageRequest } from '@/app/_site/server/page';
import { submitBoard } from '../actions';

/** On the trouble page: the word that did not get through, ready to go again. */
export function retryWord({ query, params }: PageRequest): ReactNode {
  if (!query.palavra) return null;
  return (
    <Form
      action={submitBoard}
      fields={{ dia: query.dia ?? params.dia, ordem: query.ordem, amigo: query.amigo }}
      className="stack"
    >
      <label className="field">
        Sua palavra
        <input className="input" name="palavra" defaultValue={query.palavra} autoComplete="off" />
      </label>
      <button className="button primary" type="submit">
        Tentar de novo
      </button>
    </Form>
  );
}
