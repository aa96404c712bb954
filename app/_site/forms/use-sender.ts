import { type SubmitEvent, useTransition } from 'react';
import { restoreInput } from './kept-input';

type SenderProps = {
  onSubmit(event: SubmitEvent<HTMLFormElement>): void;
  ref: typeof restoreInput;
  'aria-busy': boolean;
};

/** The props of a form that script sends with `send`. Taps are ignored until `send` has finished. */
export function useSender(send: (form: FormData, element: HTMLFormElement) => Promise<void>): SenderProps {
  const [busy, startTransition] = useTransition();
  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (busy) return;
    const element = event.currentTarget;
    const form = new FormData(element);
    // Older browsers cannot give `new FormData` the pressed button.
    const { submitter } = event.nativeEvent;
    if (submitter instanceof HTMLButtonElement && submitter.name) form.set(submitter.name, submitter.value);
    startTransition(() => send(form, element));
  }
  return { onSubmit, ref: restoreInput, 'aria-busy': busy };
}

/** Cuts a form's `arquivo` and its `text` field. One byte past the limit is enough to be refused, so a photo is not uploaded whole. */
export function cutPastLimit(form: FormData, text: string, maxBytes: number): void {
  const file = form.get('arquivo');
  if (file instanceof File) form.set('arquivo', file.slice(0, maxBytes + 1), file.name);
  form.set(text, String(form.get(text)).slice(0, maxBytes + 1));
}
