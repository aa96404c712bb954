import { type ReactNode, useId } from 'react';
import { FocusedHeading } from '../frame/focused-heading';
import { ShareButton } from './share-button';

export const whatsAppAddress = (text: string): string =>
  `https://api.whatsapp.com/send?${new URLSearchParams({ text })}`.replaceAll('+', '%20');

/**
 * Shows the text to share, with a WhatsApp link too, because in-app browsers and plain HTTP have no share sheet or
 * clipboard.
 */
export function ShareText({ text }: { text: string }): ReactNode {
  const textId = useId();
  return (
    <div className="share">
      <pre className="shared-text" id={textId}>
        {text}
      </pre>
      <a className="button primary" href={whatsAppAddress(text)} target="_blank" rel="noreferrer">
        WhatsApp
      </a>
      <ShareButton text={text} textId={textId} />
    </div>
  );
}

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
