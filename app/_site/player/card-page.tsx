import type { ReactNode } from 'react';
import { MessagePage } from '../frame/message-page';

/** Stands in for a page that a card may not use. */
export const CardPage = ({ children }: { children: string }): ReactNode => (
  <MessagePage title="Você entrou com um cartão">
    <p>{children}</p>
    <a className="button primary" href="/">
      Voltar ao início
    </a>
  </MessagePage>
);
