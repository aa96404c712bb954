import type { ReactNode } from 'react';
import { Fault } from '@/app/_components/fault';
import { Form } from '@/app/_components/form';
import { MessagePage } from '@/app/_components/message-page';
import { MIN_PASSWORD_LENGTH } from '@/app/_server/settings';
import { textFor } from '@/app/_text/codes';
import { enterPanel } from '../actions';
import { isPasswordShort } from './gate';

const REFUSALS = {
  short: `A senha em OWNER_PASSWORD é curta demais. O painel só abre com uma de ${MIN_PASSWORD_LENGTH} caracteres ou mais.`,
  wrong: 'Senha incorreta.',
  limited: 'Muitas tentativas desta rede. Tente de novo daqui a uma hora.',
  'signed-out': 'Nada foi feito: entre de novo para continuar.',
};

export function SignIn({ notice }: { notice?: string }): ReactNode {
  const refusal = textFor(REFUSALS, isPasswordShort() ? 'short' : notice);
  return (
    <MessagePage title="Painel do site">
      {refusal && <Fault>{refusal}</Fault>}
      <Form action={enterPanel} className="stack">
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
