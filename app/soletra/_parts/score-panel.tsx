import type { ReactNode } from 'react';
import { count, formatNumber } from '@/app/_text/format';
import type { Clue } from '@/lib/games/soletra/hints';
import type { Score } from '@/lib/games/soletra/score';
import { clueText } from './clue-text';
import { RankBar } from './rank-bar';

const LATEST_WORDS = 30;

/** `trouble` says why the `unsaved` words have not reached the server. */
type Props = { view: Score; clue?: Clue; unsaved: number; trouble?: string };

export function ScorePanel({ view, clue, unsaved, trouble }: Props): ReactNode {
  const { found, totalWords } = view;
  const remaining = totalWords - found.length;
  const unsavedText = `${count(unsaved, 'palavra')} por salvar`;
  return (
    <section className="score-panel" aria-label="Placar">
      <RankBar view={view} />
      <div className="figures">
        <p className="points">
          <span>{`Pontuação: ${formatNumber(view.score)}`}</span>
          {unsaved > 0 && <i className="unsaved" role="img" aria-label={unsavedText} title={unsavedText} />}
        </p>
        <p>{`Última palavra: ${found.at(-1)?.text ?? '—'}`}</p>
      </div>
      <div className="figures">
        <p>{`Palavras encontradas: ${found.length}/${totalWords}`}</p>
        <p>{`${remaining === 1 ? 'Falta' : 'Faltam'} ${remaining}`}</p>
      </div>
      {unsaved > 0 && trouble ? (
        <p className="latest soft">{`${trouble} · ${unsavedText}`}</p>
      ) : found.length + view.extras.length === 0 && !clue ? (
        <p className="latest soft">As palavras que você achar aparecem aqui.</p>
      ) : (
        <ul className="latest" aria-label="Últimas palavras">
          {clue && <li className="open-clue">{`Dica: ${clueText(clue)}`}</li>}
          {view.extras.length > 0 && <li className="extra-count">{`Extras: ${view.extras.length}`}</li>}
          {found
            .slice(-LATEST_WORDS)
            .reverse()
            .map(({ text, kind }) => (
              <li className={kind === 'plain' ? undefined : 'special'} key={text}>
                {text}
              </li>
            ))}
        </ul>
      )}
    </section>
  );
}
