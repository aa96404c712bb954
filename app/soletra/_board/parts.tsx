// The parts of the board that the early script draws too. They may use no hooks and no handlers.
import type { ReactNode } from 'react';
import { count, formatNumber } from '@/app/_site/text/format';
import { withQuery } from '@/app/_site/text/url';
import type { Answer } from '@/lib/soletra/rules/puzzle';
import { scoreOf } from '@/lib/soletra/rules/score';
import { ClueText } from '../_list/clue-text';
import { Ladder } from '../_list/ladder';
import { rankName } from '../_puzzle/rank-names';
import { FILE_ORDER } from './draft';
import { FAILURE_TEXTS } from './notices';
import { RankBar } from './rank-bar';
import { type BoardPage, type BoardState, openClues } from './state';

const WORDS_SHOWN = 40;

export type PartProps = { page: BoardPage; state: BoardState };

export function NewDay({ state }: Pick<PartProps, 'state'>): ReactNode {
  return (
    state.isOutdated && (
      <a className="newer" href="/soletra?dia=hoje">
        Já saiu um novo Soletra! <u>Jogar o de hoje</u>
      </a>
    )
  );
}

/** The list's address, with what the plain form had left on the board. */
export const listAddress = ({ home, initial: { draft, order } }: BoardPage): string =>
  withQuery(home, { ver: 'lista', palavra: draft, ordem: order === FILE_ORDER ? undefined : order });

function LatestWords({ found, list }: { found: Answer[]; list: string }): ReactNode {
  const latest = found.slice(-WORDS_SHOWN).reverse();
  return (
    <ul className="latest" aria-label="Últimas palavras">
      {latest.length === 0 && <li>Última palavra: —</li>}
      {latest.map(({ text, kind }, age) => (
        <li key={text}>
          <a className={kind} href={withQuery(list, { item: text })} data-item={text} translate="no">
            {age === 0 ? `Última palavra: ${text}` : text}
          </a>{' '}
        </li>
      ))}
    </ul>
  );
}

export function ScorePanel({ page, state: { words, unsaved, failure } }: PartProps): ReactNode {
  const view = scoreOf(page.sealed, words);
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
                {unsaved > 0 && failure
                  ? `${FAILURE_TEXTS[failure]} · ${unsaved} por salvar`
                  : pointsToNext !== null && `${count(pointsToNext, 'ponto')} para ${rankName(rank + 1)}`}
              </span>
            </span>
          </span>{' '}
          <RankBar view={view} friendScore={page.friendScore} />
          {page.friendScore !== undefined && (
            <span className="unseen">{`Para superar: ${count(page.friendScore, 'ponto')} `}</span>
          )}
          <span className="figures">
            <span className="points">{`Pontuação: ${formatNumber(view.score)}`}</span>{' '}
            <span>{`Palavras encontradas: ${found.length}/${totalWords}`}</span>
          </span>
        </summary>
        <Ladder rank={rank} totalPoints={view.totalPoints} />
      </details>{' '}
      <div className="finds">
        <LatestWords found={found} list={listAddress(page)} />
        <p className="tally">
          {extras.length > 0 && <b>{`Extras: ${extras.length}`}</b>}{' '}
          <span>{`${remaining === 1 ? 'Falta' : 'Faltam'} ${remaining}`}</span>
        </p>
      </div>
    </section>
  );
}

/** Between clues it offers the next one, so that the hive stays where it is. It belongs inside a form. */
export function ClueInHand({ page, state }: PartProps): ReactNode {
  const clues = openClues(page, state);
  const clue = clues[clues.length - 1];
  const hasMore = state.words.found.length + clues.length < page.sealed.totalWords;
  return (
    <>
      <div aria-live="polite">{clue && <ClueText clue={clue} key={clue.place} />}</div>
      {clue && !clue.start ? (
        <button className="button quiet" type="submit" name="comeco" value={clue.place}>
          Ver o começo
        </button>
      ) : (
        hasMore && (
          <button className="button quiet" type="submit" name="pistas" value={state.notes.cluesTaken}>
            {clue ? 'Outra pista' : 'Pedir outra pista'}
          </button>
        )
      )}
    </>
  );
}

export function NoticeText({ page, state: { notice, turn } }: PartProps): ReactNode {
  const centre = page.sealed.letters.charAt(0).toUpperCase();
  if (!notice) return <p>{`Palavras de 4 letras ou mais, sempre com o ${centre}.`}</p>;
  return (
    <p className={notice.tone} key={turn}>
      <strong>{notice.text}</strong>{' '}
      {notice.detail && <span translate={notice.isWord ? 'no' : undefined}>{notice.detail}</span>}
    </p>
  );
}
