'use client';

import { type ReactNode, useState } from 'react';
import { sendWhatWaits } from '../browser/player-change';
import { callAction } from './call-action';
import { useSender } from './use-sender';

export type FormAction = (form: FormData) => Promise<void>;

export type FormProps = {
  action: FormAction;
  className?: string;
  /** Someone else may be playing afterwards, so the form is sent only once nothing of this player's is waiting. */
  changesPlayer?: boolean;
  /** What to say when no reply comes, if it may be untrue that nothing was lost. */
  unreachable?: string;
  children: ReactNode;
};

/** A plain form that, with script, shows that it is busy and keeps its input when the signal drops. */
export function ResilientForm({
  action,
  className,
  changesPlayer,
  unreachable = 'Sem conexão. Nada se perdeu: tente de novo.',
  children,
}: FormProps): ReactNode {
  const [hasFailed, setHasFailed] = useState(false);

  const sender = useSender(async (form, element) => {
    const isReady = !changesPlayer || (await sendWhatWaits());
    const isUnsent = !isReady || (await callAction(action, form, element)).status === 'unreachable';
    return () => setHasFailed(isUnsent);
  });

  return (
    <form action={action} {...sender} className={className}>
      {children}
      {hasFailed && (
        <p className="toast" role="alert">
          {unreachable}
        </p>
      )}
    </form>
  );
}
