import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { MessagePage } from '@/app/_site/frame/message-page';
import { Fault } from '@/app/_site/frame/parts';
import { isPasswordShort } from '@/app/_site/server/owner';
import { MIN_PASSWORD_LENGTH } from '@/app/_site/server/settings';
import { type Query, textFor } from '@/app/_site/text/url';
import { enterPanel } from '../actions';
import { addressParams } from '../tabs';

const REFUSALS = {
  short: `A senha em OWNER_PASSWORD é curta demais. O painel só abre com uma de ${MIN_PASSWORD_LENGTH} caracteres ou mais.`,
  wrong: 'Senha incorreta.',
  'limited-address':
    'Muitas senhas erradas nesta rede. Tente de novo daqui a uma hora, ou use um navegador que já entrou com a senha atual.',
  'limited-browser': 'Muitas senhas erradas neste navegador. Tente de novo daqui a uma hora.',
  'signed-out': 'Nada foi feito: entre de novo para continuar de onde parou.',
};

export function SignIn({ query }: { query: Query }): ReactNode {
  const refusal = textFor(REFUSALS, isPasswordShort() ? 'short' : query.aviso);
  return (
    <MessagePage title="Painel do site">
      {refusal && <Fault>{refusal}</Fault>}
      <Form
        action={enterPanel}
        fields={Object.fromEntries(addressParams().map((name) => [name, query[name]]))}
        className="stack"
      >
        <label className="field">
          Senha
          <input className="input" type="password" name="senha" autoComplete="current-password" />
        </label>
        <button className="button primary" type="submit">
          Entrar
        </button>
      </Form>
    </MessagePage>
  );
}
