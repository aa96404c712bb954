import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { offeredGroups } from '@/app/_faces';
import { Form, HiddenFields } from '@/app/_site/forms/form';
import { HivePicture } from '@/app/_site/frame/hive-picture';
import { MessagePage } from '@/app/_site/frame/message-page';
import { Shell } from '@/app/_site/frame/shell';
import { KeyOffer } from '@/app/_site/player/key-offer';
import { guardedPage } from '@/app/_site/server/page';
import { Styles } from '@/app/_site/styles/styles';
import { count } from '@/app/_site/text/format';
import { withQuery } from '@/app/_site/text/url';
import { type Answer, answersOf, spellingsOf } from '@/lib/soletra/rules/puzzle';
import { clueOf } from '@/lib/soletra/words/clues';
import { removePuzzle } from '../../_author/actions';
import { Editor } from '../../_author/editor';
import { HandOut } from '../../_author/hand-out';
import { type OwnPuzzle, ownPuzzle } from '../../_author/own-puzzle';
import type { Row } from '../../_author/word-row';
import { authorPath, puzzlePath } from '../../_puzzle/paths';

export const metadata: Metadata = { title: 'Seu desafio', robots: { index: false } };

/** The editor is paged, because a cheap phone is slow with many more fields. */
const WORDS_A_PAGE = 200;

function rowsOf(answers: Answer[], clues: Map<string, string>): Row[] {
  return answers.flatMap(({ text, pangram }) =>
    spellingsOf(text).map((word) => ({
      word,
      own: clues.get(word) ?? '',
      usual: clueOf(word) ?? '',
      isPangram: pangram,
    })),
  );
}

function Deletion({ id, stored }: OwnPuzzle): ReactNode {
  return (
    <MessagePage title="Apagar este desafio?">
      <p>
        O link de <bdi translate="no">{`“${stored.title}”`}</bdi> para de funcionar para todos, inclusive nas
        turmas. Não dá para desfazer.
      </p>
      <a className="button primary" href={authorPath(id)}>
        Manter o desafio
      </a>
      <Form action={removePuzzle} fields={{ dia: id }} className="stack">
        <button className="button danger" type="submit">
          Apagar
        </button>
      </Form>
    </MessagePage>
  );
}

function Pages({ id, page, pages }: { id: string; page: number; pages: number }): ReactNode {
  if (pages === 1) return null;
  return (
    <nav className="word-pages" aria-label="Páginas da lista">
      <p className="soft">Salve antes de mudar de página.</p>
      {Array.from({ length: pages }, (_, nth) => String(nth + 1)).map((pagina) => (
        <a
          className="button quiet"
          href={withQuery(authorPath(id), { pagina })}
          aria-current={Number(pagina) === page ? 'page' : undefined}
          key={pagina}
        >
          {`${pagina} `}
        </a>
      ))}
    </nav>
  );
}

export default guardedPage(async ({ params: { dia = '' }, query }) => {
  const groups = offeredGroups();
  const puzzle = await ownPuzzle(dia, groups?.fields);
  if (query.ver === 'apagar') return <Deletion {...puzzle} />;
  const { id, stored, own } = puzzle;
  const { title, letters } = stored;
  const answers = answersOf(stored);
  const pages = Math.ceil(answers.length / WORDS_A_PAGE);
  const page = Math.min(pages, Math.max(1, Math.trunc(Number(query.pagina)) || 1));
  const rows = rowsOf(answers.slice((page - 1) * WORDS_A_PAGE, page * WORDS_A_PAGE), new Map(stored.clues));
  return (
    <Shell title="Soletra" subtitle="Seu desafio: só você vê esta página">
      <Styles sheet="author" />
      {query.salvo && (
        <p className="note" role="status">
          Salvo. O link é o mesmo, e ninguém perde o que já achou.
        </p>
      )}
      <section className="panel understood">
        <HivePicture letters={letters} />
        <div>
          <h2>
            <bdi translate="no">{title}</bdi>
          </h2>
          <p className="soft">
            {`${letters.charAt(0).toUpperCase()} no centro · ${count(answers.length, 'palavra').replace(' ', '\u00a0')}`}
          </p>
          <a className="button quiet" href={puzzlePath(id)}>
            Voltar ao jogo
          </a>
        </div>
      </section>
      <HandOut id={id} title={title}>
        {await groups?.handOut(own, id)}
      </HandOut>
      <KeyOffer own={own} path={authorPath(id)} stake="o seu desafio" />
      <h2 className="author-heading">Conferir e editar</h2>
      <Editor
        title={title}
        rows={rows}
        heading={pages > 1 ? `Palavras e dicas: página ${page} de ${pages}` : 'Palavras e dicas'}
        key={query.salvo}
      >
        <HiddenFields fields={{ dia: id, pagina: pages > 1 ? String(page) : undefined }} />
      </Editor>
      <Pages id={id} page={page} pages={pages} />
      <a className="button danger" href={withQuery(authorPath(id), { ver: 'apagar' })}>
        Apagar desafio
      </a>
    </Shell>
  );
});
