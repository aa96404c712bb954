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
import { MAX_MEMBERS } from '@/lib/turma/roster';
import { joinTurma } from '../actions';
import { TURMA_REFUSALS } from '../wording';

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

type Props = { gameName: string; code: string; title: string; size: number; isBarred: boolean; query: Query };

export function Door({ gameName, code, title, size, isBarred, query }: Props): ReactNode {
  const obstacle = isBarred ? 'removed' : size >= MAX_MEMBERS ? 'full' : undefined;
  const refusal = textFor(TURMA_REFUSALS, obstacle ?? query.aviso);
  return (
    <Shell subtitle="Convite para uma turma">
      <Styles sheet="turma" />
      <section className="panel stack door">
        <HivePicture letters="aturmos" />
        <h2>
          <bdi translate="no">{title}</bdi>
        </h2>
        <p>{`${count(size, 'pessoa')} ${size === 1 ? 'joga' : 'jogam'} aqui o ${gameName} de cada dia.`}</p>
      </section>
      {refusal && <Fault>{refusal}</Fault>}
      {!obstacle && (
        <Form action={joinTurma} fields={{ codigo: code }} className="stack">
          <NameField typed={query.nome} />
          <button className="button primary" type="submit">
            Entrar
          </button>
          <p className="soft">
            Sem cadastro. Só quem está na turma vê seu nome, seus pontos e as palavras que você achou. Quem
            organiza vê também o seu resultado nos desafios que passar.
          </p>
        </Form>
      )}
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
