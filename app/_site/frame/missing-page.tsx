'use client';

import type { ReactNode } from 'react';
import { MessagePage } from './message-page';

/** A client component only because Next puts the 404 in every page's payload: this way it is one reference. */
export function MissingPage({ daily }: { daily?: { id: string; name: string } }): ReactNode {
  return (
    <MessagePage title="Página não encontrada">
      <p>
        O endereço pode ter vindo cortado, ou é de um jogo que ainda não saiu, já expirou ou este site não
        oferece.
      </p>
      {daily && <a className="button primary" href={`/${daily.id}`}>{`Jogar o ${daily.name} de hoje`}</a>}
      <a className="button" href="/">
        Ver todos os jogos
      </a>
    </MessagePage>
  );
}
