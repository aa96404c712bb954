import { type ReactNode, useId } from 'react';
import { ShareButton } from './share-button';

export const whatsAppAddress = (text: string): string =>
  `https://api.whatsapp.com/send?${new URLSearchParams({ text })}`.replaceAll('+', '%20');

/** Text to pass on, in every way: in-app browsers and plain HTTP have no share sheet and no clipboard. */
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
