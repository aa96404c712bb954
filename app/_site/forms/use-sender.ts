import { type SubmitEvent, useTransition } from 'react';
import { restoreInput } from './kept-input';

type SenderProps = {
  onSubmit(event: SubmitEvent<HTMLFormElement>): void;
  ref: typeof restoreInput;
  'aria-busy': boolean;
};

/** Sends a form, and may return a function that shows the reply. */
type Send = (form: FormData, element: HTMLFormElement) => Promise<(() => void) | undefined>;

/**
 * The props of a form that script sends with `send`. Taps are ignored until the reply is shown. It is shown in the
 * same transition, so that its buttons never appear while the form is still busy.
 */
export function useSender(send: Send): SenderProps {
  const [busy, startTransition] = useTransition();
  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (busy) return;
    const element = event.currentTarget;
    const form = new FormData(element);
    // Older browsers cannot give `new FormData` the pressed button.
    const { submitter } = event.nativeEvent;
    if (submitter instanceof HTMLButtonElement && submitter.name) form.set(submitter.name, submitter.value);
    startTransition(async () => {
      const showReply = await send(form, element);
      if (showReply) startTransition(showReply);
    });
  }
  return { onSubmit, ref: restoreInput, 'aria-busy': busy };
}

/** Cuts a form's `arquivo` and its `text` field. One byte past the limit is enough to be refused, so a photo is not uploaded whole. */
export function cutPastLimit(form: FormData, text: string, maxBytes: number): void {
  const file = form.get('arquivo');
  if (file instanceof File) form.set('arquivo', file.slice(0, maxBytes + 1), file.name);
  form.set(text, String(form.get(text)).slice(0, maxBytes + 1));
}
