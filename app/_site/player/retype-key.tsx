import type { ReactNode } from 'react';
import { Form } from '../forms/form';
import { MessagePage } from '../frame/message-page';
import { Fault } from '../frame/parts';
import { retypeKey } from './actions';
import { KeyField } from './key-field';
import { refusedKey } from './typed-key';

/** Stands in for the page at `path` until a visitor has typed their key again. */
export async function RetypeKey({ path, aviso }: { path: string; aviso?: string }): Promise<ReactNode> {
  const refused = await refusedKey(aviso);
  return (
    <MessagePage title="Digite a sua chave de novo">
      <p>Este computador é público, então precisamos saber que ainda é você.</p>
      {refused && <Fault>{refused.fault}</Fault>}
      <Form action={retypeKey} fields={{ volta: path }} className="stack">
        <KeyField typed={refused?.typed} />
        <button className="button primary" type="submit">
          Continuar
        </button>
      </Form>
    </MessagePage>
  );
}
