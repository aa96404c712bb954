import type { ReactNode } from 'react';
import { FocusedHeading } from '@/app/_components/focused-heading';
import { HivePicture } from '@/app/_components/hive-picture';
import { formatNumber } from '@/app/_text/format';
import type { View } from '@/lib/games/soletra/view';
import { RankBar } from './rank-bar';
import { WordList } from './word-list';

export function EndScreen({
  view,
  children,
}: {
  view: Omit<View, 'hints'>;
  children?: ReactNode;
}): ReactNode {
  const perfect = view.found.length === view.totalWords;
  const isOnlyLooking = view.found.length === 0;
  return (
    <>
      <section className={perfect ? 'panel result perfect' : 'panel result'}>
        {!isOnlyLooking && <HivePicture letters={view.letters} />}
        <div>
          <FocusedHeading>Fim do jogo!</FocusedHeading>
          <p className="points">{`Pontuação total: ${formatNumber(view.score)}`}</p>
          <p className="soft">{`Palavras encontradas: ${view.found.length}/${view.totalWords}`}</p>
        </div>
        {!isOnlyLooking && <RankBar view={view} />}
        {perfect && <p className="crown">👑 Você achou todas as palavras. A colmeia é sua!</p>}
        {!perfect && !isOnlyLooking && (
          <a className="button" href="#respostas">
            Ver as respostas
          </a>
        )}
      </section>
      {!isOnlyLooking && children}
      <section className="stack" id="respostas">
        <h2>Lista completa de palavras</h2>
        <p className="soft">
          {perfect ? '' : 'As que faltaram estão marcadas com ✗. '}Toque numa palavra para abrir o dicionário.
        </p>
        <div className="panel">
          <WordList view={view} />
        </div>
      </section>
      {isOnlyLooking && children}
    </>
  );
}
