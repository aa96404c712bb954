import type { ReactNode } from 'react';
import { Fault } from '@/app/_components/fault';
import { Form } from '@/app/_components/form';
import { LinkList } from '@/app/_components/link-list';
import { textFor } from '@/app/_text/codes';
import { dayAndMonth } from '@/app/_text/dates';
import { count } from '@/app/_text/format';
import { type Query, withQuery } from '@/app/_text/url';
import { customSource } from '@/lib/records/puzzle';
import { listReports } from '@/lib/records/puzzle-reports';
import { ignoreCorruption, type Store } from '@/lib/store/store';
import { runPanel } from '../actions';
import { findTarget, type Target } from './target';

const REPORTS_SHOWN = 20;
const DONE = { tirar: 'Foi tirado do ar. O link agora diz isso.', manter: 'As denúncias foram descartadas.' };

function Confirmation({
  target,
  link,
  isReported,
}: {
  target: Target;
  link: string;
  isReported: boolean;
}): ReactNode {
  return (
    <Form action={runPanel} fields={{ link }} className="stack">
      <p className="soft">{target.kind}</p>
      <h2>
        <bdi translate="no">{target.title}</bdi>
      </h2>
      <p className="panel">{target.texts.join(', ') || 'Ninguém entrou ainda.'}</p>
      <p className="note bad">Tirar do ar apaga isto para todos. Não dá para desfazer.</p>
      <button className="button danger" type="submit" name="acao" value="tirar">
        Tirar do ar
      </button>
      {isReported && (
        <button className="button" type="submit" name="acao" value="manter">
          Manter e descartar as denúncias
        </button>
      )}
    </Form>
  );
}

export async function moderation(store: Store, { link = '', aviso }: Query): Promise<ReactNode> {
  const [target, reports] = await Promise.all([findTarget(store, link), listReports(store)]);
  if (target)
    return <Confirmation target={target} link={link} isReported={reports.some(({ id }) => id === link)} />;
  const links = await Promise.all(
    reports.slice(0, REPORTS_SHOWN).map(async ({ id, reports: times, lastOn }) => {
      const source = await customSource(store, id).catch(ignoreCorruption);
      const detail = `${count(times, 'denúncia')}, a última em ${dayAndMonth(lastOn)}`;
      return source
        ? { href: withQuery('/painel', { ver: 'moderar', link: id }), label: source.title, detail }
        : [];
    }),
  );
  const done = textFor(DONE, aviso);
  return (
    <>
      {done && (
        <p className="note" role="status">
          {done}
        </p>
      )}
      {links.flat().length > 0 ? (
        <LinkList title="Desafios denunciados" links={links.flat()} />
      ) : (
        <p className="panel">Nenhum desafio denunciado.</p>
      )}
      {link && <Fault>Não há desafio, turma ou mesa no ar com esse link.</Fault>}
      <form action="/painel" className="with-button">
        <label className="field">
          Link de um desafio, turma ou mesa
          <input className="input" name="link" defaultValue={link} autoComplete="off" />
        </label>
        <button className="button" type="submit" name="ver" value="moderar">
          Ver
        </button>
      </form>
    </>
  );
}
