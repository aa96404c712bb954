'use client';

import { type ReactNode, useActionState, useState } from 'react';
import { callAction } from '@/app/_site/forms/call-action';
import { cutPastLimit, useSender } from '@/app/_site/forms/use-sender';
import { makePuzzle } from './actions';
import { Proposals } from './proposals';
import { Refusal, type Rejection } from './refusal';

type Props = { maxBytes: number; text: string; children: ReactNode };

export function PuzzleForm({ maxBytes, text, children }: Props): ReactNode {
  const [posted, formAction] = useActionState(makePuzzle, null);
  const [sent, setSent] = useState<(Rejection & { attempt: number }) | null>(null);
  const rejection = sent ?? posted;

  const sender = useSender(async (form, element) => {
    const typed = String(form.get('texto'));
    cutPastLimit(form, 'texto', maxBytes);
    const delivery = await callAction((data) => makePuzzle(null, data), form, element);
    if (delivery.status === 'navigating') return;
    const attempt = (sent?.attempt ?? 0) + Number(delivery.status === 'answered');
    if (delivery.status === 'answered')
      return () => setSent({ ...delivery.reply, ...(typed.length > maxBytes && { text: typed }), attempt });
    return () =>
      setSent({
        ...rejection,
        text: typed,
        faults: ['Sem conexão. Tente de novo.'],
        taken: undefined,
        status: 'refused',
        attempt,
      });
  });

  return (
    <form className="stack create" action={formAction} key={sent?.attempt ?? 0} {...sender}>
      {children}
      <input type="hidden" name="lido" value={rejection?.fileDigest ?? ''} />
      {rejection && <Refusal {...rejection} />}
      {/* Enter presses the first button, which must not accept a proposal. */}
      {!!rejection?.cards?.length && <input type="submit" hidden />}
      <Proposals cards={rejection?.cards ?? []} />
      <div className="create-names">
        <label className="field">
          <span>
            Título <small>(opcional)</small>
          </span>
          <input className="input" name="titulo" defaultValue={rejection?.title} autoComplete="off" />
        </label>
        <label className="field">
          Sete letras
          <input
            className="input create-letters"
            name="letras"
            placeholder="ndesaxr"
            defaultValue={rejection?.letters}
            autoComplete="off"
            autoCapitalize="characters"
            autoCorrect="off"
            spellCheck={false}
          />
        </label>
      </div>
      <label className="field">
        <span>
          Palavras <small>(ou cole tudo aqui, com as letras)</small>
        </span>
        <textarea
          className="input"
          name="texto"
          rows={5}
          defaultValue={rejection?.text ?? text}
          placeholder={'nada\nanexar\nserena: Calma, tranquila'}
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
        />
      </label>
      <label className="field">
        <span>
          Ou envie um arquivo <small>(.txt ou .csv)</small>
        </span>
        <input className="input" type="file" name="arquivo" />
      </label>
      <button className="button primary" type="submit">
        Criar
      </button>
    </form>
  );
}
