import type { ReactNode } from 'react';
import { count, formatNumber } from '@/app/_site/text/format';
import type { Score } from '@/lib/soletra/rules/score';
import { Ladder } from '../_list/ladder';
import type { WordLinks } from '../_list/word-link';
import { rankName } from '../_puzzle/rank-names';
import { LatestWords } from './latest-words';
import { RankBar } from './rank-bar';

/** `trouble` says why the `unsaved` words have not reached the server. */
type Props = { view: Score; unsaved: number; trouble?: string; links: WordLinks };

export function ScorePanel({ view, unsaved, trouble, links }: Props): ReactNode {
  const { found, extras, totalWords, rank, pointsToNext } = view;
  const remaining = totalWords - found.length;
  const unsavedText = `${count(unsaved, 'palavra')} por salvar`;
  return (
    <section className="score-panel" aria-label="Placar">
      <details className="rank">
        <summary>
          <span className="figures">
            <strong>{rankName(rank)}</strong>{' '}
            <span>
              {unsaved > 0 && (
                <i className="unsaved" role="img" aria-label={unsavedText} title={unsavedText} />
              )}
              <span>
                {unsaved > 0 && trouble
                  ? `${trouble} · ${unsaved} por salvar`
                  : `${count(pointsToNext ?? 0, 'ponto')} para ${rankName(rank + 1)}`}
              </span>
            </span>
          </span>{' '}
          <RankBar view={view} />
          <span className="figures">
            <span className="points">{`Pontuação: ${formatNumber(view.score)}`}</span>{' '}
            <span>{`Palavras encontradas: ${found.length}/${totalWords}`}</span>
          </span>
        </summary>
        <Ladder rank={rank} totalPoints={view.totalPoints} />
      </details>{' '}
      <div className="finds">
        <LatestWords found={found} links={links} />
        <p className="tally">
          {extras.length > 0 && <b>{`Extras: ${extras.length}`}</b>}{' '}
          <span>{`${remaining === 1 ? 'Falta' : 'Faltam'} ${remaining}`}</span>
        </p>
      </div>
    </section>
  );
}
