'use client';

import { type ReactNode, useActionState, useState } from 'react';
import { callAction } from '@/app/_site/forms/call-action';
import { cutPastLimit, useSender } from '@/app/_site/forms/use-sender';
import { count } from '@/app/_site/text/format';
import { addList, type ListRow, type ListState } from './actions';

function Row({ full, short, candidates, choice, isAsked, at }: ListRow & { at: number }): ReactNode {
  return (
    <li className={choice === '' ? 'doubtful' : undefined}>
      <bdi translate="no">{`${at + 1}. ${full}`}</bdi>
      {isAsked && (
        <select className="input" name={`quem${at}`} defaultValue={choice} aria-label={`Quem é ${full}`}>
          {choice === '' && <option value="">Escolha: quem é?</option>}
          {candidates.map(({ id, name }) => (
            <option value={id} key={id}>{`Já está: ${name}`}</option>
          ))}
          <option value="novo">É outra pessoa</option>
          <option value="fora">Deixar de fora</option>
        </select>
      )}
      {isAsked && choice !== '' && choice !== 'novo' ? (
        <input type="hidden" name={`nome${at}`} value={short} />
      ) : (
        <input
          className="input"
          name={`nome${at}`}
          defaultValue={short}
          aria-label={`Nome no cartão de ${full}`}
          autoComplete="off"
        />
      )}
    </li>
  );
}

function Review({ text, rows, skipped, nonce }: ListState): ReactNode {
  const newcomers = rows.filter(({ choice }) => choice === 'novo').length;
  const doubts = rows.filter(({ choice }) => choice === '').length;
  const shown = rows.map(({ full, isAsked, candidates }) => ({ full, isAsked, candidates }));
  return (
    <>
      <input type="hidden" name="lista" value={text} />
      <input type="hidden" name="linhas" value={JSON.stringify(shown)} />
      <input type="hidden" name="rascunho" value={nonce} />
      <p>
        <b>{`Lemos ${count(rows.length, 'nome')}: ${count(newcomers, 'novo')}${doubts > 0 ? `, ${doubts} em dúvida` : ''}.`}</b>{' '}
        Só o nome curto fica guardado. Você pode mudá-lo, ou apagá-lo para deixar alguém de fora.
      </p>
      {skipped.length > 0 && <p className="note">{`Não lemos como nome: ${skipped.join(' · ')}`}</p>}
      <ol className="listed-pupils">
        {rows.map((row, at) => (
          <Row {...row} at={at} key={at} />
        ))}
      </ol>
      <p className="soft">Numa turma com cartões, quem organiza fica fora do placar.</p>
      <button className="button primary docked" type="submit" name="acao" value="confirmar">
        Confirmar
      </button>
      <button className="button quiet" type="submit" name="acao" value="voltar">
        Voltar à lista
      </button>
    </>
  );
}

const bringIntoView = (element: HTMLElement | null): void => element?.focus();

/** Takes a class list, and then shows how it was read. `children` are the form's hidden fields. */
export function ListForm({ maxBytes, children }: { maxBytes: number; children: ReactNode }): ReactNode {
  const [posted, formAction] = useActionState(addList, null);
  const [sent, setSent] = useState<{ state: ListState; attempt: number } | null>(null);
  const [isOffline, setIsOffline] = useState(false);
  const state = sent?.state ?? posted;
  const isReview = state !== null && state.rows.length > 0;

  const sender = useSender(async (form, element) => {
    cutPastLimit(form, 'lista', maxBytes);
    const delivery = await callAction((data) => addList(null, data), form, element);
    return () => {
      setIsOffline(delivery.status === 'unreachable');
      if (delivery.status === 'answered')
        setSent({ state: delivery.reply, attempt: (sent?.attempt ?? 0) + 1 });
    };
  });

  return (
    <form
      className={isReview ? 'stack class-list in-review' : 'stack class-list panel'}
      action={formAction}
      key={sent?.attempt ?? 0}
      {...sender}
    >
      {children}
      <h2 tabIndex={-1} autoFocus={state !== null} ref={state && bringIntoView}>
        {isReview ? 'Confira os nomes' : 'Lista de alunos'}
      </h2>
      {state?.fault && (
        <p className="note bad" role="alert">
          {state.fault}
        </p>
      )}
      {isReview ? (
        <Review {...state} />
      ) : (
        <>
          <p className="soft">
            Cada aluno ganha um cartão, para entrar em qualquer computador. Quem já está na turma não entra de
            novo.
          </p>
          <label className="field">
            Cole os nomes
            <textarea
              className="input"
              name="lista"
              rows={3}
              defaultValue={state?.text}
              placeholder={'Ana Souza\nBruno Lima'}
              spellCheck={false}
            />
          </label>
          <label className="field">
            Ou mande um arquivo CSV ou de texto
            <input className="input" type="file" name="arquivo" accept=".csv,.tsv,.txt,text/csv,text/plain" />
          </label>
          <button className="button" type="submit">
            Adicionar
          </button>
        </>
      )}
      {isOffline && (
        <p className="toast" role="alert">
          Sem conexão. Tente de novo: ninguém entra duas vezes.
        </p>
      )}
    </form>
  );
}
