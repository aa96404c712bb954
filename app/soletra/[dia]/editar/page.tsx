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
import { HandOut, SaveAndGo } from '../../_author/hand-out';
import { type OwnPuzzle, ownPuzzle } from '../../_author/own-puzzle';
import type { Row } from '../../_author/word-row';
import { authorPath } from '../../_puzzle/paths';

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

function Pages({ page, pages }: { page: number; pages: number }): ReactNode {
  if (pages === 1) return null;
  return (
    <nav className="word-pages" aria-label="Páginas da lista">
      {Array.from({ length: pages }, (_, nth) => String(nth + 1)).map((pagina) => (
        <button
          className="button quiet"
          type="submit"
          name="depois"
          value={pagina}
          aria-current={Number(pagina) === page ? 'page' : undefined}
          key={pagina}
        >
          {`${pagina} `}
        </button>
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
      <Editor
        title={title}
        goal={String(stored.goal ?? '')}
        lastDay={stored.lastDay ?? ''}
        rows={rows}
        heading={pages > 1 ? `Palavras e dicas: página ${page} de ${pages}` : 'Palavras e dicas'}
        isSaved={Boolean(query.salvo)}
        handOut={
          <HandOut id={id} title={title}>
            {await groups?.handOut(own, id)}
            {stored.leftOver && <SaveAndGo to="sobras">Criar outro com as palavras que sobraram</SaveAndGo>}
          </HandOut>
        }
        pages={<Pages page={page} pages={pages} />}
        key={query.salvo}
      >
        <HiddenFields fields={{ dia: id, pagina: pages > 1 ? String(page) : undefined }} />
        <section className="panel understood">
          <HivePicture letters={letters} />
          <div>
            <h2>
              <bdi translate="no">{title}</bdi>
            </h2>
            <p className="soft">
              {`${letters.charAt(0).toUpperCase()} no centro · ${count(answers.length, 'palavra').replace(' ', '\u00a0')}`}
            </p>
            <SaveAndGo to="jogo">Voltar ao jogo</SaveAndGo>
          </div>
        </section>
      </Editor>
      <KeyOffer own={own} path={authorPath(id)} stake="o seu desafio" />
      <a className="button danger" href={withQuery(authorPath(id), { ver: 'apagar' })}>
        Apagar desafio
      </a>
    </Shell>
  );
});
