// The screens for someone who is not a member. They show no names, since members may be children.

import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { HivePicture } from '@/app/_site/frame/hive-picture';
import { MessagePage } from '@/app/_site/frame/message-page';
import { Fault } from '@/app/_site/frame/parts';
import { Shell } from '@/app/_site/frame/shell';
import { Styles } from '@/app/_site/styles/styles';
import { count } from '@/app/_site/text/format';
import { type Query, textFor } from '@/app/_site/text/url';
import { isCard } from '@/lib/player/cookie';
import { memberNamed } from '@/lib/turma/claims';
import { type Claim, MAX_MEMBERS, type Roster, withRows } from '@/lib/turma/roster';
import { joinTurma } from '../actions';
import { TURMA_REFUSALS } from '../wording';
import { AskForPlace, KeyLink, OwnClaim } from './claims';

export function NoTurma({ title, reason }: { title: string; reason: string }): ReactNode {
  return (
    <MessagePage title={title}>
      <p>{reason}</p>
      <a className="button primary" href="/turma">
        Criar uma turma
      </a>
    </MessagePage>
  );
}

/** For an address that lets nobody in. A member on a new device may have come by it. */
export function ShutDoor({ title, reason }: { title: string; reason: string }): ReactNode {
  return (
    <MessagePage title={title}>
      <p>{reason}</p>
      <KeyLink />
      <a className="button quiet" href="/turma">
        Criar uma turma
      </a>
    </MessagePage>
  );
}

export function ClaimantPage({ roster, claim }: { roster: Roster; claim: Claim }): ReactNode {
  return (
    <Shell title={roster.title} subtitle="Turma">
      <Styles sheet="turma" />
      <OwnClaim roster={roster} claim={claim} />
      <KeyLink code={roster.id} />
    </Shell>
  );
}

type Props = { gameName: string; code: string; roster: Roster; hasLostPlace: boolean; query: Query };

export function Door({ gameName, code, roster, hasLostPlace, query }: Props): ReactNode {
  const size = roster.members.length;
  const taken = query.aviso === 'name-repeated' ? memberNamed(roster, query.nome ?? '') : undefined;
  const mayClaim = taken !== undefined && taken.id !== roster.organiser && !isCard(taken.player);
  const isFull = withRows(roster.members).length >= MAX_MEMBERS;
  const refusal = taken
    ? `Já tem alguém com esse nome aqui.${mayClaim ? '' : ' Se é você, entre com a sua chave.'}`
    : textFor(TURMA_REFUSALS, query.aviso ?? (isFull ? 'full' : undefined));
  return (
    <Shell subtitle="Convite para uma turma">
      <Styles sheet="turma" />
      <section className="panel stack door">
        {!taken && <HivePicture letters="aturmos" />}
        <h2>
          <bdi translate="no">{roster.title}</bdi>
        </h2>
        <p>{`${count(size, 'pessoa')} ${size === 1 ? 'joga' : 'jogam'} aqui o ${gameName} de cada dia.`}</p>
      </section>
      {hasLostPlace && !refusal && (
        <p className="note">
          Seu nome nesta turma passou para outro aparelho. Se não foi você que pediu, fale com quem organiza.
        </p>
      )}
      {refusal && <Fault>{refusal}</Fault>}
      {mayClaim && (
        <AskForPlace fields={{ codigo: code, nome: query.nome }}>
          É você, em outro aparelho? Quem organiza confirma, e seus pontos voltam.
        </AskForPlace>
      )}
      {taken && !mayClaim && <KeyLink code={code} />}
      <Form action={joinTurma} fields={{ codigo: code }} className="stack">
        {taken && <p>Se é outra pessoa, escolha outro nome.</p>}
        {isFull && !taken && <p>Se você já é da turma, digite o nome que usa nela.</p>}
        <NameField typed={query.nome} />
        <button className={mayClaim ? 'button' : 'button primary'} type="submit">
          Entrar
        </button>
        <p className="soft">
          Sem cadastro. Só quem está na turma vê seu nome, seus pontos e as palavras que você achou. Quem
          organiza vê também o seu resultado nos desafios que passar.
        </p>
      </Form>
    </Shell>
  );
}

export function NameField({ typed }: { typed?: string }): ReactNode {
  return (
    <label className="field">
      Seu nome ou apelido
      <input className="input" name="nome" defaultValue={typed} autoComplete="given-name" key={typed} />
    </label>
  );
}
