'use client';

import { type ReactNode, type SubmitEvent, useState, useTransition } from 'react';
import { sendWhatWaits } from '../browser/player-change';
import { callAction, submittedForm } from './call-action';
import { restoreInput } from './kept-input';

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
  const [busy, startTransition] = useTransition();
  const [hasFailed, setHasFailed] = useState(false);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (busy) return;
    const element = event.currentTarget;
    const form = submittedForm(element, event.nativeEvent.submitter);
    startTransition(async () => {
      const isReady = !changesPlayer || (await sendWhatWaits());
      setHasFailed(!isReady || (await callAction(action, form, element)).status === 'unreachable');
    });
  }

  return (
    <form ref={restoreInput} action={action} onSubmit={submit} className={className} aria-busy={busy}>
      {children}
      {hasFailed && (
        <p className="toast" role="alert">
          {unreachable}
        </p>
      )}
    </form>
  );
}
