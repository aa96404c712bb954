'use client';

import { type ReactNode, type SubmitEvent, useState, useTransition } from 'react';
import { callAction, submittedForm } from './call-action';
import { restoreInput } from './kept-input';

export type FormAction = (form: FormData) => Promise<void>;

type Props = { action: FormAction; className?: string; children: ReactNode };

/** A plain form that, with script, shows that it is busy and keeps its input when the signal drops. */
export function ResilientForm({ action, className, children }: Props): ReactNode {
  const [busy, startTransition] = useTransition();
  const [unreachable, setUnreachable] = useState(false);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (busy) return;
    const element = event.currentTarget;
    const form = submittedForm(element, event.nativeEvent.submitter);
    startTransition(async () =>
      setUnreachable((await callAction(action, form, element)).status === 'unreachable'),
    );
  }

  return (
    <form ref={restoreInput} action={action} onSubmit={submit} className={className} aria-busy={busy}>
      {children}
      {unreachable && (
        <p className="toast" role="alert">
          Sem conexão. Nada se perdeu: tente de novo.
        </p>
      )}
    </form>
  );
}
