'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { Shell, type Tool } from '@/app/_components/shell';
import { readLines } from '@/app/_outbox/kept';
import { sync } from '@/app/_outbox/outbox';
import { withQuery } from '@/app/_text/url';
import type { Clue } from '@/lib/games/soletra/hints';
import { scoreOf } from '@/lib/games/soletra/score';
import { sealedList } from '@/lib/games/soletra/sealed';
import { Board, type Shown } from './board';
import { FILE_ORDER } from './draft';
import { EndScreen } from './end-screen';
import { ListScreen } from './list-screen';
import { type Notice, noticeFor } from './notices';
import { ScorePanel } from './score-panel';
import { type PuzzleProps, usePuzzle } from './use-puzzle';

type Props = {
  puzzle: PuzzleProps;
  isDaily: boolean;
  /** The address of this puzzle's board, which holds through midnight. */
  home: string;
  bar: { subtitle: string; tools: Tool[] };
  banner: ReactNode;
  /** The clues taken, of words that were unfound when the page was drawn. */
  clues: Clue[];
  initial: { draft: string; order: string; notice: Notice | null; isListing: boolean };
  /** Hidden fields. */
  children: ReactNode;
};

const isListAddress = (): boolean => new URLSearchParams(location.search).get('ver') === 'lista';

/** All of a puzzle that needs no network: the board, the word list and the last word. */
export function Game({ puzzle, isDaily, home, bar, banner, clues, initial, children }: Props): ReactNode {
  const { sealed } = puzzle;
  const [shown, setShown] = useState<Shown>({ notice: initial.notice, turn: 0 });
  const [left, setLeft] = useState({ draft: initial.draft, order: initial.order });
  const [isListing, setListing] = useState(initial.isListing);
  const show = (notice: Notice | null, word?: string): void =>
    setShown(({ turn }) => ({ notice, word, turn: turn + 1 }));

  const { words, unsaved, trouble, isOutdated, guess } = usePuzzle(puzzle, (verdict, typed, after) => {
    const waiting: Notice = { tone: 'waiting', text: 'Conferindo…', detail: typed };
    show((verdict && noticeFor(verdict, scoreOf(sealed, after), isDaily)) ?? waiting, typed);
  });

  useEffect(() => {
    const follow = (): void => setListing(isListAddress());
    follow();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  const address = ({ draft, order }: typeof left, ver?: string): string =>
    withQuery(home, { ver, palavra: draft, ordem: order === FILE_ORDER ? undefined : order });

  function turnTo(ver: 'lista' | undefined, from: typeof left): void {
    history.pushState(null, '', address(from, ver));
    setLeft(from);
    setListing(ver === 'lista');
    show(null);
    scrollTo(0, 0);
  }

  /** The other screens are the server's, and must know of every word. */
  async function open(screen: string, draft: string, order: string): Promise<void> {
    if (screen === 'lista') return turnTo(screen, { draft, order });
    const hasOwnOfflinePage = navigator.onLine && navigator.serviceWorker?.controller;
    if ((hasOwnOfflinePage && readLines().length === 0) || (await sync(puzzle.id)))
      location.assign(address({ draft, order }, screen));
    else
      show({
        tone: 'waiting',
        text: 'Sem conexão.',
        detail: 'Isso precisa de sinal, mas dá para seguir jogando.',
      });
  }

  const score = scoreOf(sealed, words);
  const isBoard = !words.ended && !isListing;
  const list = isBoard && clues.length === 0 ? [] : sealedList(sealed, score.found);
  const view = { ...score, list };
  return (
    <Shell title="Soletra" {...bar} layout={isBoard ? 'play' : 'read'}>
      <div data-puzzle={puzzle.id} data-extras={puzzle.extrasAddress} hidden />
      {isOutdated && (
        <a className="newer" href="/soletra?dia=hoje">
          Já saiu um novo Soletra! <u>Jogar o de hoje</u>
        </a>
      )}
      {(isBoard || isDaily) && banner}
      {words.ended ? (
        <EndScreen view={view}>
          {trouble && (
            <p className="note">{`${trouble}. Seu resultado está guardado, e dá para compartilhar assim que ele for salvo.`}</p>
          )}
        </EndScreen>
      ) : isListing ? (
        <ListScreen view={view} back={address(left)} onBack={() => turnTo(undefined, left)} />
      ) : (
        <div className="soletra">
          <ScorePanel
            view={score}
            clue={clues.filter(({ place }) => list[place]?.status === 'hidden').at(-1)}
            unsaved={unsaved}
            trouble={trouble}
          />
          <Board letters={sealed.letters} initial={left} shown={shown} onWord={guess} onScreen={open}>
            {children}
          </Board>
        </div>
      )}
    </Shell>
  );
}
