import type { ReactNode } from 'react';
import { TROUBLE_TEXT, type Trouble } from '../text/trouble';
import { MessagePage } from './message-page';

type Props = { trouble?: Trouble; missing: string[]; retry?: ReactNode; retryHref: string };

export function TroublePage({ trouble = 'unexpected', missing, retry, retryHref }: Props): ReactNode {
  const { title, detail } = TROUBLE_TEXT[trouble];
  return (
    <MessagePage title={title}>
      <p role="alert">{detail}</p>
      {missing.length > 0 && <p className="note bad">{`Falta definir ${missing.join(' e ')}.`}</p>}
      {retry ?? (
        <a className="button primary" href={retryHref}>
          Tentar de novo
        </a>
      )}
    </MessagePage>
  );
}
