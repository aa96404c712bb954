import type { ReactNode } from 'react';
import { Contact } from '@/app/_site/frame/contact';
import { MessagePage } from '@/app/_site/frame/message-page';
import type { Gone } from '@/lib/soletra/custom/record';

const TEXTS: Record<Gone, [title: string, reason: string]> = {
  deleted: ['Este desafio foi apagado', 'Quem o criou o apagou, e não dá mais para jogar.'],
  'taken-down': ['Este desafio saiu do ar', 'Ele foi retirado por quem cuida do site.'],
};

export function GonePage({ id, why }: { id: string; why: Gone }): ReactNode {
  const [title, reason] = TEXTS[why];
  return (
    <MessagePage title={title}>
      {/* Has the service worker drop its copy. */}
      <div data-puzzle={id} data-gone hidden />
      <p>{reason}</p>
      {why === 'taken-down' && <Contact before="Se foi um engano, escreva para" />}
      <a className="button primary" href="/soletra">
        Jogar o Soletra de hoje
      </a>
      <a className="button" href="/soletra/criar">
        Criar um desafio
      </a>
    </MessagePage>
  );
}
