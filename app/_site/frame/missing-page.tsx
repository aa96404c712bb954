'use client';

import type { ReactNode } from 'react';
import { MessagePage } from './message-page';

/** A client component only because Next puts the 404 in every page's payload: this way it is one reference. */
export function MissingPage(): ReactNode {
  return (
    <MessagePage title="Página não encontrada">
      <p>O endereço pode ter vindo cortado, ou é de um Soletra que ainda não saiu ou já expirou.</p>
      <a className="button primary" href="/soletra">
        Jogar o Soletra de hoje
      </a>
      <a className="button" href="/">
        Ver todos os jogos
      </a>
    </MessagePage>
  );
}
