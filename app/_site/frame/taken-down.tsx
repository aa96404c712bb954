import type { ReactNode } from 'react';
import { wasTakenDown } from '@/lib/games/moderation';
import { siteStore } from '../server/store';
import { Contact } from './contact';
import { MessagePage } from './message-page';

/** For an unknown code: a page that says that the owner took it down, or null if they did not. */
export async function takenDownPage(
  code: string | null,
  what: string,
  kept = 'O jogo de cada um continua guardado.',
): Promise<ReactNode> {
  if (!code || !(await wasTakenDown(await siteStore(), code))) return null;
  return (
    <MessagePage title={`${what} foi tirada do ar`}>
      <p>{`Quem cuida do site a removeu. ${kept}`}</p>
      <Contact before="Se foi um engano, escreva para" />
      <a className="button primary" href="/">
        Ver os jogos
      </a>
    </MessagePage>
  );
}
