import type { ReactNode } from 'react';
import { Shell } from './shell';

/** A page that says one thing and offers the way on. */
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
