import type { ReactNode } from 'react';
import { Form, HiddenFields } from '@/app/_site/forms/form';
import { count } from '@/app/_site/text/format';
import { isolated } from '@/app/_site/text/names';
import { randomToken } from '@/lib/bytes';
import { isCard } from '@/lib/player/cookie';
import { LIST_LIMITS } from '@/lib/turma/class-list/read';
import { cardsIn, isClass, MAX_MEMBERS, type Member, withRows } from '@/lib/turma/roster';
import { issue } from '../_class/actions';
import { ListForm } from '../_class/list-form';
import { runTurma } from '../actions';
import { type Scene, spreadsheetPath, turmaPath } from '../scene';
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
      {isClass(scene.roster) && (
        <p className="note">{`${isolated(name)} passa a ver os cartões e os resultados de todos os alunos, e sai do placar.`}</p>
      )}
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

function PupilScreen({ scene, member: { id, name } }: { scene: Scene; member: Member }): ReactNode {
  const fields = { codigo: scene.roster.id, membro: String(id) };
  return (
    <>
      <h2>
        <bdi translate="no">{name}</bdi>
      </h2>
      <a className="button primary" href={turmaPath(scene, { ver: 'cartoes', membro: String(id) })}>
        Ver o cartão
      </a>
      <Form action={issue} fields={fields} className="stack">
        <p className="soft">
          Se o cartão sumiu, troque-o. O antigo deixa de valer em todos os aparelhos, e os resultados ficam.
        </p>
        <button className="button" type="submit">
          Trocar o cartão
        </button>
      </Form>
      <Form action={runTurma} fields={fields} className="stack">
        <Guarded
          summary="Remover…"
          warning={`O cartão, o jogo e os resultados de ${isolated(name)} são apagados. Não dá para desfazer.`}
        >
          <Press name="apagar" look="danger">
            Remover da turma
          </Press>
        </Guarded>
      </Form>
      <a className="button quiet" href={turmaPath(scene, { ver: 'membros' })}>
        Voltar
      </a>
    </>
  );
}

/** Closing a class erases its pupils' games, so the spreadsheet comes first and the name must be typed. */
function CloseClass({ scene }: { scene: Scene }): ReactNode {
  const { roster } = scene;
  return (
    <Form action={runTurma} fields={{ codigo: roster.id }} className="stack">
      <Guarded
        summary="Acabar para todos…"
        warning={`A turma some, e o jogo de ${count(cardsIn(roster).length, 'aluno')} com cartão é apagado, com todos os resultados. Não dá para desfazer.`}
      >
        <div className="stack">
          <a className="button" href={spreadsheetPath(scene)}>
            Baixar planilha
          </a>
          <label className="field">
            {`Para confirmar, digite ${isolated(roster.title)}`}
            <input className="input" name="turma" autoComplete="off" />
          </label>
          <Press name="fechar" look="danger">
            Encerrar turma
          </Press>
        </div>
      </Guarded>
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
  const [hasCard, runsClass] = [isCard(me.player), isOrganiser && isClass(roster)];
  const hasOptions = ({ id, player }: Member): boolean =>
    id !== me.id && id !== organiser && (isOrganiser || !(hasCard || isCard(player)));
  const chosen = members.find((member) => hasOptions(member) && String(member.id) === query.membro);
  if (chosen && isCard(chosen.player)) return <PupilScreen scene={scene} member={chosen} />;
  if (isOrganiser && chosen) return <MemberScreen scene={scene} member={chosen} />;
  if (chosen) return <ClaimScreen scene={scene} member={chosen} />;
  const succession =
    members.length > 1
      ? ' Outra pessoa passa a organizar, de preferência quem jogou por último.'
      : ' Sem ninguém, a turma acaba.';
  const leaving = isOrganiser ? succession : '';
  const listForm = isOrganiser && (
    <ListForm maxBytes={LIST_LIMITS.bytes}>
      <HiddenFields fields={{ codigo: roster.id }} />
    </ListForm>
  );
  const people = (
    <section className="stack">
      <h2>{`Na turma: ${withRows(members).length} de ${MAX_MEMBERS}`}</h2>
      {runsClass && (
        <a className="button primary" href={turmaPath(scene, { ver: 'cartoes' })}>
          Imprimir cartões
        </a>
      )}
      {!hasCard && (
        <a className={me.hasNoRow ? 'button' : 'button primary'} href={turmaPath(scene, { ver: 'convite' })}>
          Convidar
        </a>
      )}
      <ul className="roster">
        {members.map(({ id, name, ...member }) => (
          <li key={id}>
            <p>
              <bdi translate="no">{name}</bdi>{' '}
              <span className="soft">
                {[id === me.id && 'você', id === organiser && 'organiza'].filter(Boolean).join(', ')}
              </span>
            </p>
            {hasOptions({ id, name, ...member }) && (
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
  );
  if (hasCard) return people;
  return (
    <>
      {me.hasNoRow && listForm}
      {people}
      {!me.hasNoRow && listForm}
      <Form action={runTurma} fields={{ codigo: roster.id }} className="with-button">
        <NameField typed={query.nome ?? me.name} />
        <Press name="nome">Mudar</Press>
      </Form>
      <Form action={runTurma} fields={{ codigo: roster.id, rascunho: randomToken() }} className="stack">
        {!runsClass && (
          <Guarded
            summary="Sair…"
            warning={`Seu nome e seus pontos somem do placar. O seu jogo continua seu.${leaving}`}
          >
            <Press name="sair" look="danger">
              Sair da turma
            </Press>
          </Guarded>
        )}
        {isOrganiser && (
          <>
            <Guarded
              summary="Novo convite…"
              warning="O link e o código de agora deixam de valer. Quem já entrou continua na turma."
            >
              <Press name="convite">Trocar o convite</Press>
            </Guarded>
            {!runsClass && (
              <Guarded
                summary="Acabar para todos…"
                warning="A turma e o placar somem para todos. Não dá para desfazer."
              >
                <Press name="fechar" look="danger">
                  Encerrar turma
                </Press>
              </Guarded>
            )}
          </>
        )}
      </Form>
      {runsClass && <CloseClass scene={scene} />}
    </>
  );
}
