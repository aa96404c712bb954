import type { ReactNode } from 'react';
import { wasTakenDown } from '@/lib/games/moderation';
import { siteStore } from '../server/store';
import { Contact } from './contact';
import { MessagePage } from './message-page';

/** For a code that leads nowhere: the page that says why, if the site's owner is the reason. */
export async function takenDownPage(code: string | null, what: string): Promise<ReactNode> {
  if (!code || !(await wasTakenDown(await siteStore(), code))) return null;
  return (
    <MessagePage title={`${what} foi tirada do ar`}>
      <p>Quem cuida do site a removeu. O jogo de cada um continua guardado.</p>
      <Contact before="Se foi um engano, escreva para" />
      <a className="button primary" href="/">
        Ver os jogos
      </a>
    </MessagePage>
  );
}
