import type { ReactNode } from 'react';
import { offeredFaces } from '@/app/_faces';
import { Form } from '@/app/_site/forms/form';
import { Fault, LinkList } from '@/app/_site/frame/parts';
import { panelAddress } from '@/app/_site/server/owner';
import { count, dayAndMonth } from '@/app/_site/text/format';
import type { Query } from '@/app/_site/text/url';
import { featuresOf } from '@/lib/games/feature';
import type { Absence } from '@/lib/games/moderation';
import { type Found, findTarget, type ReportsPage, reportsPage } from '@/lib/owner/moderation';
import type { Site } from '@/lib/player/feature';
import { moderate } from '../actions';

const NEWS: Record<Exclude<Absence, 'missing'> | 'kept', string> = {
  'taken-down': 'Foi tirado do ar. O link agora diz isso.',
  deleted: 'Quem criou esse desafio já o apagou. Não há nada para tirar do ar.',
  closed: 'Essa turma já foi encerrada. Não há nada para tirar do ar.',
  kept: 'As denúncias foram descartadas.',
};

const headingOf = (target: Found): { kind: string; title: string } =>
  offeredFaces()
    .find(({ id }) => id === target.feature)
    ?.targetHeading?.(target) ?? { kind: 'De um jogo oculto', title: target.title };

function Confirmation({ target, pagina }: { target: Found; pagina?: string }): ReactNode {
  const { kind, title } = headingOf(target);
  return (
    <Form action={moderate} fields={{ link: target.id, pagina }} className="stack">
      <p className="soft">{kind}</p>
      <h2>
        <bdi translate="no">{title}</bdi>
      </h2>
      <p className="panel">{target.texts.join(', ') || 'Ninguém entrou ainda.'}</p>
      <p className="note bad">Tirar do ar apaga isto para todos. Não dá para desfazer.</p>
      <button className="button danger" type="submit" name="acao" value="tirar">
        Tirar do ar
      </button>
      {target.isReported && (
        <button className="button" type="submit" name="acao" value="manter">
          Manter e descartar as denúncias
        </button>
      )}
    </Form>
  );
}

function Reports({ reports, total, page, pages }: ReportsPage): ReactNode {
  if (total === 0) return <p className="panel">Nenhum desafio denunciado.</p>;
  const address = (to: number, link?: string): string =>
    panelAddress({ ver: 'moderar', link, pagina: to > 1 ? String(to) : undefined });
  return (
    <>
      <LinkList
        title={count(total, 'desafio denunciado', 'desafios denunciados')}
        links={reports.map(({ id, title, reports: times, lastOn }) => ({
          href: address(page, id),
          label: title ?? 'Desafio que não abre',
          detail: `${count(times, 'denúncia')}, a última em ${dayAndMonth(lastOn)}`,
        }))}
      />
      {pages > 1 && (
        <nav className="pages" aria-label="Páginas de denúncias">
          {page > 1 && (
            <a className="button" href={address(page - 1)}>
              Anterior
            </a>
          )}
          <span>{`Página ${page} de ${pages}`}</span>
          {page < pages && (
            <a className="button" href={address(page + 1)}>
              Próxima
            </a>
          )}
        </nav>
      )}
    </>
  );
}

export async function moderation(site: Site, { link, pagina, aviso }: Query): Promise<ReactNode> {
  const found = link ? await findTarget(site, link) : undefined;
  if (typeof found === 'object') return <Confirmation target={found} pagina={pagina} />;
  const offered = offeredFaces().map(({ id }) => id);
  const features = featuresOf(site).filter(({ id, moderated }) => moderated?.reports && offered.includes(id));
  const news = found ?? (aviso === 'manter' ? 'kept' : undefined);
  return (
    <>
      {news && news !== 'missing' && (
        <p className="note" role="status">
          {NEWS[news]}
        </p>
      )}
      {news === 'missing' && <Fault>Não há nada no ar com esse link.</Fault>}
      <form action="/painel" className="with-button">
        <label className="field">
          Link de algo criado por um jogador
          <input
            className="input"
            name="link"
            defaultValue={news === 'missing' ? link : ''}
            autoComplete="off"
          />
        </label>
        <button className="button" type="submit" name="ver" value="moderar">
          Ver
        </button>
      </form>
      {features.length > 0 && <Reports {...(await reportsPage({ ...site, features }, Number(pagina)))} />}
    </>
  );
}
