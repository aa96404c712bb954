import { type ReactNode, type SubmitEvent, useState } from 'react';
import { LIST_FIELD, WAITING_FIELD } from '@/lib/soletra/rules/waiting-word';
import type { Ask } from '../_outbox/outbox';
import { askClue } from '../actions';

type Props = { className: string; list: string; onAsk(ask: Ask): Promise<unknown>; children: ReactNode };

/** Each button names the clue that it asks for. Script asks through the outbox, and stays on the page. */
export function ClueForm({ className, list, onAsk, children }: Props): ReactNode {
  const [isBusy, setBusy] = useState(false);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const { submitter } = event.nativeEvent;
    if (!(submitter instanceof HTMLButtonElement)) return;
    setBusy(true);
    void onAsk([submitter.name, submitter.value, list]).finally(() => setBusy(false));
  }

  return (
    <form
      className={className}
      action={askClue}
      onSubmit={submit}
      // The second tap of a double tap is ignored, because another button may have moved under the finger.
      onClickCapture={(event) => event.detail > 1 && event.preventDefault()}
      aria-busy={isBusy}
    >
      <input type="hidden" name={WAITING_FIELD} />
      <input type="hidden" name={LIST_FIELD} value={list} />
      {children}
    </form>
  );
}
