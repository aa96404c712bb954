import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { isolated } from '@/app/_site/text/names';
import { randomToken } from '@/lib/bytes';
import { MAX_MEMBERS, type Member } from '@/lib/turma/roster';
import { runTurma } from '../actions';
import { type Scene, turmaPath } from '../scene';
import { AskForPlace } from './claims';
import { NameField } from './door';

function Press({ name, look = '', children }: { name: string; look?: string; children: string }): ReactNode {
  return (
    <button className={`button ${look}`} type="submit" name="acao" value={name}>
      {children}
    </button>
  );
}

/** A step that cannot be undone. The first tap only shows what it will do. */
function Guarded({
  summary,
  warning,
  children,
}: {
  summary: string;
  warning: string;
  children: ReactNode;
}): ReactNode {
  return (
    <details className="guarded">
      <summary className="button quiet">{summary}</summary>
      <p className="note bad">{warning}</p>
      {children}
    </details>
  );
}

function MemberScreen({ scene, member: { id, name } }: { scene: Scene; member: Member }): ReactNode {
  return (
    <Form action={runTurma} fields={{ codigo: scene.roster.id, membro: String(id) }} className="stack">
      <h2>
        <bdi translate="no">{name}</bdi>
      </h2>
      <p className="soft">
        Quem organiza remove pessoas, responde a quem pede o nome de volta, troca o convite e pode encerrar a
        turma. Você deixa de organizar.
      </p>
      <Press name="passar">Passar a organização</Press>
      <p className="soft">{`${isolated(name)} some do placar. O convite é trocado, e o de agora não deixa mais ninguém entrar.`}</p>
      <Press name="remover" look="danger">
        Remover da turma
      </Press>
      <a className="button quiet" href={turmaPath(scene, { ver: 'membros' })}>
        Voltar
      </a>
    </Form>
  );
}

function ClaimScreen({ scene, member: { id, name } }: { scene: Scene; member: Member }): ReactNode {
  return (
    <>
      <h2>{`Você é ${isolated(name)}?`}</h2>
      <AskForPlace fields={{ codigo: scene.roster.id, membro: String(id) }}>
        {`Se quem organiza confirmar, você volta a ser ${isolated(name)}, com as palavras dos dois nomes, e o nome ${isolated(scene.me.name)} some.`}
      </AskForPlace>
      <a className="button quiet" href={turmaPath(scene, { ver: 'membros' })}>
        Voltar
      </a>
    </>
  );
}

export function MembersScreen({ scene }: { scene: Scene }): ReactNode {
  const { roster, me, query } = scene;
  const { members, organiser } = roster;
  const isOrganiser = me.id === organiser;
  const chosen = members.find(({ id }) => id !== me.id && String(id) === query.membro);
  if (isOrganiser && chosen) return <MemberScreen scene={scene} member={chosen} />;
  if (chosen && chosen.id !== organiser) return <ClaimScreen scene={scene} member={chosen} />;
  const succession =
    members.length > 1
      ? ' Outra pessoa passa a organizar, de preferência quem jogou por último.'
      : ' Sem ninguém, a turma acaba.';
  const leaving = isOrganiser ? succession : '';
  return (
    <>
      <section className="stack">
        <h2>{`Na turma: ${members.length} de ${MAX_MEMBERS}`}</h2>
        <a className="button primary" href={turmaPath(scene, { ver: 'convite' })}>
          Convidar
        </a>
        <ul className="roster">
          {members.map(({ id, name }) => (
            <li key={id}>
              <p>
                <bdi translate="no">{name}</bdi>{' '}
                <span className="soft">
                  {[id === me.id && 'você', id === organiser && 'organiza'].filter(Boolean).join(', ')}
                </span>
              </p>
              {id !== organiser && id !== me.id && (
                <a
                  className="tool"
                  href={turmaPath(scene, { ver: 'membros', membro: String(id) })}
                  aria-label={`Opções de ${isolated(name)}`}
                >
                  ⋯
                </a>
              )}
            </li>
          ))}
        </ul>
      </section>
      <Form action={runTurma} fields={{ codigo: roster.id }} className="with-button">
        <NameField typed={query.nome ?? me.name} />
        <Press name="nome">Mudar</Press>
      </Form>
      <Form action={runTurma} fields={{ codigo: roster.id, rascunho: randomToken() }} className="stack">
        <Guarded
          summary="Sair…"
          warning={`Seu nome e seus pontos somem do placar. O seu jogo continua seu.${leaving}`}
        >
          <Press name="sair" look="danger">
            Sair da turma
          </Press>
        </Guarded>
        {isOrganiser && (
          <>
            <Guarded
              summary="Novo convite…"
              warning="O link e o código de agora deixam de valer. Quem já entrou continua na turma."
            >
              <Press name="convite">Trocar o convite</Press>
            </Guarded>
            <Guarded
              summary="Acabar para todos…"
              warning="A turma e o placar somem para todos. Não dá para desfazer."
            >
              <Press name="fechar" look="danger">
                Encerrar turma
              </Press>
            </Guarded>
          </>
        )}
      </Form>
    </>
  );
}
