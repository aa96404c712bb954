import type { ReactNode } from 'react';
import { FocusedHeading } from '../frame/focused-heading';

export function ShareScreen({ back, children }: { back: string; children: ReactNode }): ReactNode {
  return (
    <>
      <div>
        <FocusedHeading>Compartilhar</FocusedHeading>
        <p className="soft">Só vai o placar: nenhuma resposta, e ninguém entra no seu jogo.</p>
      </div>
      {children}
      <a className="button" href={back}>
        Voltar ao jogo
      </a>
    </>
  );
}
