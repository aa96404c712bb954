import type { ReactNode } from 'react';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { withQuery } from '@/app/_site/text/url';
import { scoreOf } from '@/lib/soletra/rules/score';
import { sealedList } from '@/lib/soletra/rules/sealed';
import { FILE_ORDER } from '../_board/draft';
import { FAILURE_TEXTS } from '../_board/notices';
import { listAddress, type PartProps } from '../_board/parts';
import { openClues } from '../_board/state';
import { ClueText } from './clue-text';
import { FoundExtras } from './found-extras';
import { Meaning } from './meaning';
import { WordList } from './word-list';

/** The list beside a wide board, where a clue goes straight to the hand. It belongs inside a form. */
export function WholeList({ page, state }: PartProps): ReactNode {
  const list = sealedList(page.sealed, scoreOf(page.sealed, state.words).found);
  return <WordList list={list} clues={openClues(page, state)} selected={-1} address={listAddress(page)} />;
}

/** The word list, with the clue or meaning of the selected word at the bottom. It belongs inside a form. */
export function ListScreen({ page, state, draft }: PartProps & { draft: string }): ReactNode {
  const { item, order } = state;
  const view = scoreOf(page.sealed, state.words);
  const { ended } = view;
  const list = sealedList(page.sealed, view.found);
  const clues = openClues(page, state);
  const failure = state.request === 'failed' && FAILURE_TEXTS[state.failure ?? 'offline'];
  const back = withQuery(page.home, { palavra: draft, ordem: order === FILE_ORDER ? undefined : order });
  const selected = list.findIndex(
    (entry, index) => item === String(index) || (entry.status === 'found' && item === entry.answer.text),
  );
  const entry = list[selected];
  const clue = clues.find(({ place }) => place === selected);
  const meanings = new Map(state.notes.meanings);
  const missingMeaning = failure
    ? `${failure}. O significado chega assim que der.`
    : 'Buscando o significado…';
  const definitionOf = (spelling: string): string =>
    meanings.has(spelling)
      ? meanings.get(spelling) || 'Esta ainda não tem significado por aqui.'
      : missingMeaning;
  const title = ended ? 'Suas palavras' : 'Lista de palavras';
  return (
    <>
      <input type="hidden" name="ver" value="lista" />
      <div>
        {entry || ended ? <h2>{title}</h2> : <FocusedHeading>{title}</FocusedHeading>}
        {!ended && (
          <>
            <p>{`Palavras encontradas: ${view.found.length}/${view.totalWords}`}</p>
            <p className="soft">
              Toque numa que falta para ganhar uma pista, sem perder pontos, ou numa achada para ver o
              significado.
            </p>
          </>
        )}
      </div>
      <WordList
        list={list}
        clues={clues}
        selected={selected}
        address={listAddress(page)}
        isFoundOnly={ended}
      />
      <FoundExtras extras={view.extras} />
      {!ended && (
        <a className="aside-link" href={withQuery(back, { ver: 'dicas' })}>
          Como começam as que faltam?
        </a>
      )}
      <div className={entry ? 'word-card open' : 'word-card'}>
        <div role="status">
          {entry?.status === 'found' && <Meaning answer={entry.answer} definitionOf={definitionOf} />}
          {clue && <ClueText clue={clue} />}
          {entry?.status === 'hidden' && !clue?.start && (failure || !clue) && (
            <p className="soft">
              {failure
                ? `${failure}. Uma pista nova precisa ${state.failure === 'server' ? 'do site' : 'de sinal'}, mas dá para seguir jogando.`
                : 'Buscando a pista…'}
            </p>
          )}
        </div>
        <div className="row">
          {clue && !clue.start && (
            <button className="button" type="submit" name="comeco" value={selected}>
              Ver o começo
            </button>
          )}
          {!ended && (
            <a className="button primary" href={back} data-back>
              Voltar ao jogo
            </a>
          )}
        </div>
      </div>
    </>
  );
}
