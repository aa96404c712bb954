'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { Shell, type Tool } from '@/app/_site/frame/shell';
import { scoreOf } from '@/lib/soletra/rules/score';
import { LIST_FIELD } from '@/lib/soletra/rules/waiting-word';
import { Result } from '../_end/result';
import { ListScreen, WholeList } from '../_list/list-screen';
import { withAddressedFriend } from '../_puzzle/friend-score';
import { askClue } from '../actions';
import { BoardForm } from './board';
import { type Delivery, Early, EarlyScript, useBoard } from './early';
import { FAILURE_TEXTS, GONE_NOTICES } from './notices';
import { NewDay, ScorePanel } from './parts';
import type { BoardPage } from './state';

type Props = {
  page: BoardPage;
  early: Delivery;
  bar: { subtitle: string; tools: Tool[] };
  banner: ReactNode;
  /** Hidden fields. */
  children: ReactNode;
};

/** The same query as in board.css. */
const WIDE = '(min-width: 44rem) and (min-height: 30.01rem)';

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

/** Draws the controller's state: the board, the word list or the result. It handles no events. */
export function Game({ page: served, early, bar, banner, children }: Props): ReactNode {
  const { state, draft, isDrawn } = useBoard(served);
  const page = isDrawn ? withAddressedFriend(served) : served;
  const { words, failure, gone, refreshes } = state;
  // The server cannot know the width, and a phone should not be sent a list that it does not show.
  const isWide = useSyncExternalStore(
    onResize,
    () => matchMedia(WIDE).matches,
    () => false,
  );
  const router = useRouter();
  useEffect(() => {
    if (refreshes > 0) router.refresh();
  }, [refreshes, router]);

  const isBoard = !gone && !words.ended && !state.isListing;
  const clueForm = (className: string, content: ReactNode): ReactNode => (
    <form className={className} action={askClue} aria-busy={state.request === 'pending'}>
      {children}
      <input type="hidden" name={LIST_FIELD} value={page.notes.list} />
      <input type="hidden" name="rascunho" value={draft} />
      <input type="hidden" name="ordem" value={state.order} />
      {content}
    </form>
  );

  return (
    <Shell title="Soletra" {...bar} layout={isBoard ? 'play' : 'read'}>
      <div data-puzzle={page.id} data-extras={page.extrasAddress} data-gone={gone} hidden />
      {!isDrawn && <EarlyScript page={page} {...early} />}
      <Early name="day" isDrawn={isDrawn}>
        <NewDay state={state} />
      </Early>
      {(isBoard || page.isDaily) && banner}
      {gone ? (
        <section className="message stack" role="alert">
          <h2>{GONE_NOTICES[gone].text}</h2>
          <p>{GONE_NOTICES[gone].detail}</p>
          <a className="button primary" href="/soletra">
            Jogar o Soletra de hoje
          </a>
        </section>
      ) : isBoard ? (
        <div className="soletra">
          <Early name="score" isDrawn={isDrawn}>
            <ScorePanel page={page} state={state} />
          </Early>
          <BoardForm page={page} state={state} draft={draft} isDrawn={isDrawn}>
            {children}
          </BoardForm>
          {isWide && clueForm('side-list', <WholeList page={page} state={state} />)}
        </div>
      ) : (
        <>
          {words.ended && <Result view={scoreOf(page.sealed, words)} />}
          {words.ended && (
            <p className="note">
              {failure
                ? `${FAILURE_TEXTS[failure]}. Seu resultado está guardado. As respostas e o link para compartilhar aparecem assim que o site responder.`
                : 'Preparando o resumo do jogo…'}
            </p>
          )}
          {clueForm('stack list-screen', <ListScreen page={page} state={state} draft={draft} />)}
        </>
      )}
    </Shell>
  );
}
