import type { ReactNode } from 'react';
import { formatNumber } from '@/app/_text/format';
import type { View } from '@/lib/games/soletra/view';
import { clueText } from './hints-screen';
import { RankBar } from './rank-bar';

const LATEST_WORDS = 30;

export function ScorePanel({ view }: { view: View }): ReactNode {
  const { found, totalWords } = view;
  const remaining = totalWords - found.length;
  const clue = view.hints?.clues.at(-1);
  return (
    <section className="score-panel" aria-label="Placar">
      <RankBar view={view} />
      <div className="figures">
        <p className="points">{`Pontuação: ${formatNumber(view.score)}`}</p>
        <p>{`Última palavra: ${found.at(-1)?.text ?? '—'}`}</p>
      </div>
      <div className="figures">
        <p>{`Palavras encontradas: ${found.length}/${totalWords}`}</p>
        <p>{`${remaining === 1 ? 'Falta' : 'Faltam'} ${remaining}`}</p>
      </div>
      {found.length + view.extras.length === 0 && !clue ? (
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
