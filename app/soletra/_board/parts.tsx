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
import { type BoardPage, type BoardState, clueInHand, openClues } from './state';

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

/** The screen shows the value alone. Screen readers and text browsers get its name too. */
const named = (name: string, value: string): ReactNode => (
  <>
    <span className="unseen">{`${name}: `}</span>
    {value}
  </>
);

function LatestWords({ found, list }: { found: Answer[]; list: string }): ReactNode {
  const latest = found.slice(-WORDS_SHOWN).reverse();
  return (
    <ul className="latest" aria-label="Últimas palavras">
      {latest.length === 0 && (
        <li>
          <span className="unseen">Última palavra: —</span>
          <span aria-hidden="true"> Suas palavras</span>
        </li>
      )}
      {latest.map(({ text, kind }, age) => (
        <li key={text}>
          <a className={kind} href={withQuery(list, { item: text })} data-item={text} translate="no">
            {age === 0 ? named('Última palavra', text) : text}
          </a>{' '}
        </li>
      ))}
    </ul>
  );
}

export const goalText = (found: number, goal: number): string =>
  found >= goal ? 'Meta cumprida!' : `Meta: ${found} de ${goal}`;

/** The small print under the rank bar, which is usually empty. */
function remark(
  { page: { friendScore, goal }, state: { unsaved, failure, words } }: PartProps,
  score: number,
): ReactNode {
  if (unsaved > 0 && failure) return `${FAILURE_TEXTS[failure]} · ${unsaved} por salvar`;
  if (friendScore === undefined) return goal ? goalText(words.found.length, goal) : null;
  return (
    <span className="friend">{`${score > friendScore ? 'Você superou' : 'Para superar'}: ${count(friendScore, 'ponto')}`}</span>
  );
}

/** Two rows: the rank with the score, and the latest words with their count. */
export function ScorePanel({ page, state }: PartProps): ReactNode {
  const view = scoreOf(page.sealed, state.words);
  const { found, totalWords, rank, score } = view;
  const list = listAddress(page);
  return (
    <section className="score-panel" aria-label="Placar">
      <details className="rank">
        <summary>
          <strong>{rankName(rank)}</strong> <RankBar view={view} friendScore={page.friendScore} />{' '}
          <span className="points">{named('Pontuação', formatNumber(score))}</span>{' '}
          <small>{remark({ page, state }, score)}</small>
        </summary>
        <Ladder rank={rank} totalPoints={view.totalPoints} />
      </details>{' '}
      {state.unsaved > 0 && (
        <i className="unseen" role="img" aria-label={`${count(state.unsaved, 'palavra')} por salvar`} />
      )}
      <div className="finds">
        <LatestWords found={found} list={list} />{' '}
        <a className="tally" href={list} data-item="">
          {named('Palavras encontradas', `${found.length}/${totalWords}`)}
        </a>
      </div>
    </section>
  );
}

export function ClueInHand({ page, state }: PartProps): ReactNode {
  const clue = clueInHand(page, state);
  return clue && <ClueText clue={clue} key={clue.place} />;
}

/** One button gives a clue, then its word's first letters, then another clue. */
export function ClueButton({ page, state }: PartProps): ReactNode {
  const clue = clueInHand(page, state);
  const isAllClued = state.words.found.length + openClues(page, state).length >= page.sealed.totalWords;
  const [name, value, label] =
    clue && !clue.start
      ? ['comeco', clue.place, 'Ver o começo']
      : ['pistas', state.notes.cluesTaken, clue ? 'Outra pista' : 'Pista'];
  return (
    <button
      className={clue ? 'button quiet ask again' : 'button quiet ask'}
      type="submit"
      name={name}
      value={value}
      disabled={(name === 'pistas' && isAllClued) || undefined}
      aria-busy={state.request === 'pending'}
    >
      {label}
    </button>
  );
}

export function NoticeText({ page, state: { notice, turn, words } }: PartProps): ReactNode {
  const centre = page.sealed.letters.charAt(0).toUpperCase();
  if (!notice)
    return (
      words.found.length === 0 && (
        <p className="rule">{`Palavras de 4 letras ou mais, sempre com o ${centre}.`}</p>
      )
    );
  return (
    <p className={notice.isGentle ? 'neutral' : notice.tone} key={turn}>
      <strong>{notice.text}</strong>{' '}
      {notice.detail && <span translate={notice.isWord ? 'no' : undefined}>{notice.detail}</span>}
    </p>
  );
}
