import type { ReactNode } from 'react';
import { Shell } from './shell';

/** A page with one message, and the links or buttons that lead on from it. */
export function MessagePage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Shell>
      <section className="message stack">
        <h2>{title}</h2>
        {children}
      </section>
    </Shell>
  );
}

/** For a link into a game that the owner has hidden. It does not name the game. */
export function NotOffered(): ReactNode {
  return (
    <MessagePage title="Este site não oferece esse jogo">
      <p>O link é de um jogo que não está disponível aqui.</p>
      <a className="button primary" href="/">
        Ver os jogos
      </a>
    </MessagePage>
  );
}
