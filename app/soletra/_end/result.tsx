import type { ReactNode } from 'react';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { HivePicture } from '@/app/_site/frame/hive-picture';
import { formatNumber } from '@/app/_site/text/format';
import type { Score } from '@/lib/soletra/rules/score';
import { RankBar } from '../_board/rank-bar';
import { rankName } from '../_puzzle/rank-names';

/** How a puzzle ended. */
export function Result({ view }: { view: Score }): ReactNode {
  const isPerfect = view.found.length === view.totalWords;
  return (
    <section className={isPerfect ? 'panel result perfect' : 'panel result'}>
      <HivePicture letters={view.letters} />
      <div>
        <FocusedHeading>Fim do jogo!</FocusedHeading>
        <p className="points">{`Pontuação total: ${formatNumber(view.score)}`}</p>
        <p className="soft">{`Palavras encontradas: ${view.found.length}/${view.totalWords}`}</p>
      </div>
      {view.found.length > 0 && (
        <div className="final-rank">
          <strong>{rankName(view.rank)}</strong>
          <RankBar view={view} />
        </div>
      )}
      {isPerfect && <p className="crown">Você achou todas as palavras. A colmeia é sua!</p>}
    </section>
  );
}
