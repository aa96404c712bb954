import type { ReactNode } from 'react';
import { report } from '../server/report';
import type { Accent } from './shell';

type Props = {
  href: string;
  accent: Accent;
  title: string;
  about: string;
  /** The player's progress in a few words, or null if their record cannot be read. */
  status: string | null;
  call: string;
  /** A form that starts playing at once. The rest of the card still opens the game. */
  firstMove?: ReactNode;
  picture: ReactNode;
};

/** One unreadable record must not take the other games off the front page. */
export function unlessUnreadable<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    report(error);
    return null;
  }
}

export function GameCard({ href, accent, title, about, status, call, firstMove, picture }: Props): ReactNode {
  // A form may not stand inside a link.
  const Card = firstMove ? 'div' : 'a';
  return (
    <Card className={`game-card ${accent}`} href={firstMove ? undefined : href}>
      <div className="game-text">
        <h2>{title}</h2>
        <p className="soft">{about}</p>
        <p className="status">{status ?? 'Não conseguimos ler este jogo.'}</p>
        {firstMove ? (
          <div className="first-move">
            {firstMove}
            <a href={href} aria-label={`${call}: ${title}`}>
              {call}
            </a>
          </div>
        ) : (
          <span className="button primary">{call}</span>
        )}
      </div>
      <div className="game-picture" aria-hidden="true">
        {picture}
      </div>
    </Card>
  );
}

/** A game that is offered at the foot of another's card. */
export function GameLink({ href, title, about }: Pick<Props, 'href' | 'title' | 'about'>): ReactNode {
  return (
    <a className="game-link" href={href}>
      Ou <b>{title}</b>: <span className="soft">{about}</span>
    </a>
  );
}
