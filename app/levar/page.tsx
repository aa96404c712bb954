import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { MessagePage } from '@/app/_site/frame/message-page';
import { guardedPage } from '@/app/_site/server/page';
import { hasCookie } from '@/app/_site/server/session';
import { TRANSFER_MINUTES } from '@/lib/player/transfer';
import { beginSignOut, makeLink, signOut } from './actions';

export const metadata: Metadata = { title: 'Levar para outro aparelho' };

const confirmSignOut = (): ReactNode => (
  <MessagePage title="Desconectar os outros aparelhos?">
    <p>
      Seus jogos ficam só neste aparelho. Os outros recomeçam do zero, e os links que você gerou deixam de
      valer.
    </p>
    <Form action={signOut} className="stack">
      <button className="button primary" type="submit">
        Desconectar
      </button>
    </Form>
    <a className="button" href="/levar">
      Agora não
    </a>
  </MessagePage>
);

export default guardedPage(async ({ query }) =>
  query.ver === 'desconectar' ? (
    confirmSignOut()
  ) : (
    <MessagePage title="Leve seu jogo com você">
      <p>
        Trocou de celular, ou está no navegador de dentro de um aplicativo? Um link particular leva o seu
        progresso em todos os jogos.
      </p>
      <p className="note">
        O link vale por {TRANSFER_MINUTES} minutos, para um aparelho só. Quem o usar passa a jogar como você,
        então mande só para você.
      </p>
      <Form action={makeLink} className="stack">
        <button className="button primary" type="submit">
          Gerar link
        </button>
      </Form>
      {(await hasCookie()) && (
        <Form action={beginSignOut} className="stack">
          <button className="button quiet" type="submit">
            Desconectar outros aparelhos
          </button>
        </Form>
      )}
    </MessagePage>
  ),
);
