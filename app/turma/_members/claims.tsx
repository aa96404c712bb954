// Getting a place back: what the person who asks sees, and what the organiser sees.

import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { isolated } from '@/app/_site/text/names';
import { type Query, withQuery } from '@/app/_site/text/url';
import { CLAIM_DAYS, isExpired, waitingClaims } from '@/lib/turma/claims';
import { type Claim, memberAmong, type Roster } from '@/lib/turma/roster';
import { answerClaim, claimPlace } from '../actions';
import { turmaPath } from '../scene';

/** Once the key is entered, the person comes back to the turma of `code`. */
export const KeyLink = ({ code }: { code?: string }): ReactNode => (
  <a className="button quiet" href={withQuery('/entrar', { volta: code && `/turma/${code}` })}>
    Entrar com minha chave
  </a>
);

/** `fields` name the turma and the place. */
export function AskForPlace({ fields, children }: { fields: Query; children: string }): ReactNode {
  return (
    <Form action={claimPlace} fields={fields} className="stack">
      <p>{children}</p>
      <button className="button primary" type="submit">
        Sou eu
      </button>
      <KeyLink code={fields.codigo} />
    </Form>
  );
}

const ClaimNumber = ({ children, number }: { children: string; number: number }): ReactNode => (
  <p className="turma-code">
    <span className="soft">{children}</span> <b translate="no">{number}</b>
  </p>
);

/** It shows no name, because the claimant may be an outsider and the member may have been renamed. */
export function OwnClaim({ roster, claim }: { roster: Roster; claim: Claim }): ReactNode {
  const ending = claim.isRefused
    ? 'Quem organiza não confirmou o seu pedido.'
    : isExpired(claim, Date.now()) && `Seu pedido ficou ${CLAIM_DAYS} dias sem resposta e venceu.`;
  return (
    <Form action={answerClaim} fields={{ codigo: roster.id, acao: 'cancelar' }} className="panel stack">
      {ending ? (
        <p role="status">{ending}</p>
      ) : (
        <>
          <h2>Falta quem organiza confirmar</h2>
          <ClaimNumber number={claim.number}>Mande este número para quem organiza</ClaimNumber>
          <p className="soft">{`O pedido aparece na página da turma, e vale por ${CLAIM_DAYS} dias.`}</p>
          <a className="button" href={turmaPath({ roster })}>
            Ver se já confirmou
          </a>
        </>
      )}
      <button className="button quiet" type="submit">
        {ending ? 'Entendi' : 'Cancelar o pedido'}
      </button>
    </Form>
  );
}

/** For the organiser alone. */
export function WaitingClaims({ roster }: { roster: Roster }): ReactNode {
  return waitingClaims(roster, Date.now()).map(({ number, member, player }) => {
    const name = isolated(roster.members.find(({ id }) => id === member)?.name ?? '');
    const second = memberAmong(roster, [player]);
    return (
      <Form
        action={answerClaim}
        fields={{ codigo: roster.id, pedido: String(number) }}
        className="panel stack"
        key={number}
      >
        <h2>{`${second ? isolated(second.name) : 'Alguém'} diz que é ${name}`}</h2>
        <ClaimNumber number={number}>{`Pergunte a ${name} se o número é este`}</ClaimNumber>
        <p className="soft">
          {`Se você confirmar, quem pediu fica com o nome e o jogo diário de ${name}, e o aparelho antigo sai da turma.`}
          {second && ` O nome ${isolated(second.name)} some.`}
        </p>
        <div className="row">
          <button className="button primary" type="submit" name="acao" value="confirmar">
            Confirmar
          </button>
          <button className="button" type="submit" name="acao" value="recusar">
            Recusar
          </button>
        </div>
      </Form>
    );
  });
}
