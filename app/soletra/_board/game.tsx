'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { Shell, type Tool } from '@/app/_site/frame/shell';
import { withQuery } from '@/app/_site/text/url';
import { spellingsOf } from '@/lib/soletra/rules/puzzle';
import { scoreOf } from '@/lib/soletra/rules/score';
import { sealedList } from '@/lib/soletra/rules/sealed';
import { Result } from '../_end/result';
import { ClueForm } from '../_list/clue-form';
import { ListScreen } from '../_list/list-screen';
import { useWordLinks } from '../_list/word-link';
import { readLines } from '../_outbox/kept';
import { type Ask, syncSoon } from '../_outbox/outbox';
import { Board, leftOnBoard } from './board';
import { ClueInHand } from './clue-in-hand';
import { FILE_ORDER, type Left, pressKey } from './draft';
import { type Notice, noticeFor, STARTED_AFRESH, troubleText, VOTED, wantedWord } from './notices';
import { ScorePanel } from './score-panel';
import { useNotice } from './use-notice';
import { type PuzzleProps, usePuzzle } from './use-puzzle';

type Props = {
  puzzle: PuzzleProps;
  isDaily: boolean;
  /** The address of this puzzle's board, which holds through midnight. */
  home: string;
  bar: { subtitle: string; tools: Tool[] };
  banner: ReactNode;
  initial: Left & { notice: Notice | null; wanted?: string; isListing: boolean; item: string };
  /** Hidden fields. */
  children: ReactNode;
};

const isListAddress = (): boolean => new URLSearchParams(location.search).get('ver') === 'lista';

/** All of a puzzle that needs no network: the board, the word list and the last word. */
export function Game({ puzzle, isDaily, home, bar, banner, initial, children }: Props): ReactNode {
  const { sealed } = puzzle;
  const { shown, show, watch } = useNotice({ notice: initial.notice, wanted: initial.wanted });
  const [left, setLeft] = useState<Left>({ draft: initial.draft, order: initial.order });
  const [isListing, setListing] = useState(initial.isListing);
  const listName = puzzle.notes.list;
  const [tapped, setTapped] = useState({ item: initial.item, listName });
  // In an edited list, the place that was tapped is another word's.
  const item = tapped.listName === listName ? tapped.item : '';
  const setItem = (next: string): void => setTapped({ item: next, listName });
  const [hasFailed, setFailed] = useState(false);

  const { words, notes, unsaved, trouble, isOutdated, guess } = usePuzzle(puzzle, (verdict, typed, after) => {
    if (verdict === 'void') return show(STARTED_AFRESH);
    const waiting: Notice = { tone: 'waiting', text: 'Conferindo…', detail: typed, isWord: true };
    show(
      (verdict && noticeFor(verdict, scoreOf(sealed, after), isDaily)) ?? waiting,
      typed,
      isDaily && verdict ? wantedWord(verdict, typed, after) : undefined,
    );
  });

  useEffect(() => {
    const follow = (): void => setListing(isListAddress());
    follow();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  const address = ({ draft, order }: Left, ver?: string): string =>
    withQuery(home, { ver, palavra: draft, ordem: order === FILE_ORDER ? undefined : order });

  function turnTo(ver: 'lista' | undefined, from: Left): void {
    history.pushState(null, '', address(from, ver));
    setLeft(from);
    setListing(ver === 'lista');
    setItem('');
    show(null);
    scrollTo(0, 0);
  }

  const reach = (ask?: Ask): Promise<boolean> => watch(syncSoon(puzzle.id, ask));

  /** The other screens are the server's, and must know of every word. */
  async function open(screen: string): Promise<void> {
    const from = leftOnBoard();
    if (screen === 'lista') return turnTo(screen, from);
    const hasOwnOfflinePage = navigator.onLine && navigator.serviceWorker?.controller;
    if ((hasOwnOfflinePage && readLines().length === 0) || (await reach()))
      location.assign(address(from, screen));
  }

  const score = scoreOf(sealed, words);
  const isBoard = !words.ended && !isListing;

  /** Shows a word's card in the list, and fetches what it lacks. */
  async function select(next: string, isLacking: boolean, ask?: Ask): Promise<void> {
    setItem(next);
    setFailed(false);
    if (isLacking) setFailed(!(await syncSoon(puzzle.id, ask)));
  }

  const links = useWordLinks(address(left, 'lista'), (text) => {
    if (isBoard) turnTo('lista', leftOnBoard());
    void select(text, !new Map(notes.meanings).has(spellingsOf(text)[0] ?? ''));
  });

  const list = isBoard && notes.clues.length === 0 ? [] : sealedList(sealed, score.found);
  const clues = notes.clues.filter(({ place }) => list[place]?.status === 'hidden');
  const clueFields = (
    <>
      {children}
      <input type="hidden" name="rascunho" value={left.draft} />
      <input type="hidden" name="ordem" value={left.order} />
    </>
  );
  return (
    <Shell title="Soletra" {...bar} layout={isBoard ? 'play' : 'read'}>
      <div data-puzzle={puzzle.id} data-extras={puzzle.extrasAddress} hidden />
      {isOutdated && (
        <a className="newer" href="/soletra?dia=hoje">
          Já saiu um novo Soletra! <u>Jogar o de hoje</u>
        </a>
      )}
      {(isBoard || isDaily) && banner}
      {words.ended && <Result view={score} />}
      {words.ended && trouble && (
        <p className="note">{`${trouble}. Seu resultado está guardado, e dá para compartilhar assim que ele for salvo.`}</p>
      )}
      {isBoard ? (
        <div className="soletra">
          <ScorePanel view={score} unsaved={unsaved} trouble={trouble} links={links} />
          {notes.cluesTaken > 0 && (
            <ClueForm className="in-hand" list={listName} onAsk={reach}>
              {clueFields}
              <ClueInHand
                clue={clues.at(-1)}
                cluesTaken={notes.cluesTaken}
                hasMore={score.found.length + clues.length < score.totalWords}
              />
            </ClueForm>
          )}
          <Board
            letters={sealed.letters}
            initial={left}
            shown={shown}
            onWord={guess}
            onScreen={open}
            onVote={async (word) => (await reach(['devia', word])) && show(VOTED, word)}
          >
            {children}
          </Board>
        </div>
      ) : (
        <ClueForm className="stack list-screen" list={listName} onAsk={(ask) => select(ask[1], true, ask)}>
          {clueFields}
          <input type="hidden" name="ver" value="lista" />
          <ListScreen
            view={{ ...score, list }}
            clues={clues}
            meanings={notes.meanings}
            item={item}
            failure={hasFailed ? (trouble ?? troubleText('offline')) : undefined}
            links={links}
            back={address(left)}
            onBack={(letter) =>
              turnTo(undefined, { ...left, draft: pressKey(left.draft, { letter }, false) })
            }
          />
        </ClueForm>
      )}
    </Shell>
  );
}
