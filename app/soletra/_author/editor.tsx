'use client';

import { type ReactNode, type SubmitEvent, useActionState, useState, useTransition } from 'react';
import { callAction } from '@/app/_site/forms/call-action';
import { restoreInput } from '@/app/_site/forms/kept-input';
import { saveEdit } from './actions';
import type { Shown } from './edit-form';
import { type Row, WordRow } from './word-row';

type Props = { title: string; rows: Row[]; heading: string; children: ReactNode };

const bringIntoView = (element: HTMLElement | null): void => element?.focus();

/** Without script, a refusal refills the fields from the edit. With script, the fields keep what was typed. */
export function Editor({ heading, children, ...current }: Props): ReactNode {
  // The fields keep their first values across renders, so the edit is compared with those values.
  const [{ title, rows }] = useState(current);
  const [posted, formAction] = useActionState(saveEdit, null);
  const [refused, setRefused] = useState({ faults: posted?.faults ?? [], attempt: 0 });
  const [busy, startTransition] = useTransition();
  const shown: Shown = { title, clues: rows.map(({ word, own }) => [word, own]) };
  const [removed, typedClues] = [new Set(posted?.edit.removed), new Map(posted?.edit.clues)];

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (busy) return;
    const element = event.currentTarget;
    const form = new FormData(element);
    startTransition(async () => {
      const delivery = await callAction((data) => saveEdit(null, data), form, element);
      if (delivery.status === 'navigating') return;
      const faults = delivery.status === 'answered' ? delivery.reply.faults : ['Sem conexão. Tente de novo.'];
      setRefused({ faults, attempt: refused.attempt + 1 });
    });
  }

  return (
    <form className="stack editor" action={formAction} onSubmit={submit} ref={restoreInput} aria-busy={busy}>
      {children}
      <input type="hidden" name="antes" value={JSON.stringify(shown)} />
      {refused.faults.length > 0 && (
        <div
          className="note bad"
          role="alert"
          tabIndex={-1}
          autoFocus
          ref={bringIntoView}
          key={refused.attempt}
        >
          <b>Ainda não salvamos. O que você escreveu continua aqui.</b>
          <ul className="bullets">
            {refused.faults.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ul>
        </div>
      )}
      <label className="field">
        Título
        <input
          className="input"
          name="titulo"
          defaultValue={posted?.edit.title ?? title}
          autoComplete="off"
        />
      </label>
      <label className="field">
        Acrescentar palavras
        <textarea
          className="input"
          name="novas"
          rows={2}
          defaultValue={posted?.edit.added}
          placeholder={'Uma por linha. Se quiser, assim:\npalavra: a sua dica'}
          autoCapitalize="none"
          spellCheck={false}
        />
      </label>
      <div>
        <h3>{heading}</h3>
        <p className="soft">Desmarque as que devem sair. Toque numa dica para escrever a sua.</p>
      </div>
      <ul className="edit-words">
        {rows.map((row) => (
          <WordRow {...row} isKept={!removed.has(row.word)} typed={typedClues.get(row.word)} key={row.word} />
        ))}
      </ul>
      <button className="button primary docked" type="submit">
        Salvar
      </button>
    </form>
  );
}
