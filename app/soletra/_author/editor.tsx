'use client';

import { type ReactNode, useActionState, useEffect, useState } from 'react';
import { callAction } from '@/app/_site/forms/call-action';
import { useSender } from '@/app/_site/forms/use-sender';
import { saveEdit } from './actions';
import type { Shown } from './edit-form';
import { type Row, WordRow } from './word-row';

/** `children` go above the fields, `handOut` between them and the words, and `pages` below. All are inside the form. */
type Props = Omit<Shown, 'clues'> & {
  rows: Row[];
  heading: string;
  isSaved: boolean;
  handOut: ReactNode;
  pages: ReactNode;
  children: ReactNode;
};

const bringIntoView = (element: HTMLElement | null): void => element?.focus();

/** Without script, a refusal refills the fields from the edit. With script, the fields keep what was typed. */
export function Editor({ heading, isSaved, handOut, pages, children, ...current }: Props): ReactNode {
  // The fields keep their first values across renders, so the edit is compared with those values.
  const [{ title, goal, lastDay, rows }] = useState(current);
  const [posted, formAction] = useActionState(saveEdit, null);
  const [refused, setRefused] = useState({ faults: posted?.faults ?? [], attempt: 0 });
  const [isEdited, setEdited] = useState(false);
  const shown: Shown = { title, goal, lastDay, clues: rows.map(({ word, own }) => [word, own]) };
  const [removed, typedClues] = [new Set(posted?.edit.removed), new Map(posted?.edit.clues)];

  const sender = useSender(async (form, element) => {
    const delivery = await callAction((data) => saveEdit(null, data), form, element);
    if (delivery.status === 'navigating') return;
    const faults = delivery.status === 'answered' ? delivery.reply.faults : ['Sem conexão. Tente de novo.'];
    return () => setRefused({ faults, attempt: refused.attempt + 1 });
  });
  const busy = sender['aria-busy'];

  // The form's own buttons save before they leave. Any other way out asks first.
  useEffect(() => {
    if (!isEdited || busy) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isEdited, busy]);

  return (
    <form className="stack editor" action={formAction} {...sender} onInput={() => setEdited(true)}>
      {/* It comes first because Enter presses the first button. The style sheet docks it at the bottom. */}
      <button className="button primary docked" type="submit">
        Salvar
      </button>
      {isSaved && refused.faults.length === 0 && (
        <p className="note" role="status">
          {isEdited
            ? 'Há mudanças novas, ainda por salvar.'
            : 'Salvo. O link é o mesmo, e ninguém perde o que já achou.'}
        </p>
      )}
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
      <div className="row">
        <label className="field">
          Meta de palavras
          <input
            className="input"
            name="meta"
            inputMode="numeric"
            placeholder="todas"
            defaultValue={posted?.edit.goal ?? goal}
            autoComplete="off"
          />
        </label>
        <label className="field">
          Último dia
          <input className="input" name="prazo" type="date" defaultValue={posted?.edit.lastDay ?? lastDay} />
        </label>
      </div>
      <p className="soft">
        Qualquer palavra da lista conta para a meta. Até o último dia, só você vê as respostas.
      </p>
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
      {handOut}
      <div>
        <h3>{heading}</h3>
        <p className="soft">Desmarque as que devem sair. Toque numa dica para escrever a sua.</p>
      </div>
      <ul className="edit-words">
        {rows.map((row) => (
          <WordRow {...row} isKept={!removed.has(row.word)} typed={typedClues.get(row.word)} key={row.word} />
        ))}
      </ul>
      {pages}
    </form>
  );
}
