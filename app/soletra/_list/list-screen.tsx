import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import type { Clue, Meaning as Line } from '@/lib/soletra/rules/notes';
import type { View } from '@/lib/soletra/rules/view';
import { ClueText } from './clue-text';
import { FoundExtras } from './found-extras';
import { Meaning } from './meaning';
import type { WordLinks } from './word-link';
import { WordList } from './word-list';

type Props = {
  view: Omit<View, 'hints'>;
  clues: Clue[];
  meanings: Line[];
  /** The word that was tapped: its text if it is found, or else its index. */
  item: string;
  /** Why the last request to the server failed. */
  failure?: string;
  links: WordLinks;
  back: string;
  /** Closes the list. If typing a letter closed it, that letter is passed. */
  onBack(letter: string): void;
};

/** The word list, with the clue or meaning of the last tapped word at the bottom. Render it inside a `ClueForm`. */
export function ListScreen({ view, clues, meanings, item, failure, links, back, onBack }: Props): ReactNode {
  const onKey = useEffectEvent(({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
    if (/^(\p{L}|Escape)$/u.test(key) && !ctrlKey && !metaKey && !altKey) onBack(key === 'Escape' ? '' : key);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  const { list, ended } = view;
  const selected = list.findIndex(
    (entry, place) => item === String(place) || (entry.status === 'found' && item === entry.answer.text),
  );
  const entry = list[selected];
  const clue = clues.find(({ place }) => place === selected);
  const lines = new Map(meanings);
  const missingLine = failure ? `${failure}. O significado chega assim que der.` : 'Buscando o significado…';
  const definitionOf = (spelling: string): string =>
    lines.has(spelling) ? lines.get(spelling) || 'Esta ainda não tem significado por aqui.' : missingLine;
  const title = ended ? 'Lista completa de palavras' : 'Lista de palavras';
  return (
    <>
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
      <WordList list={list} clues={clues} selected={selected} links={links} />
      <FoundExtras extras={view.extras} />
      <div className={entry ? 'word-card open' : 'word-card'}>
        <div role="status">
          {entry?.status === 'found' && <Meaning answer={entry.answer} definitionOf={definitionOf} />}
          {clue && <ClueText clue={clue} />}
          {entry?.status === 'hidden' && !clue?.start && (failure || !clue) && (
            <p className="soft">
              {failure
                ? `${failure}. Uma pista nova precisa de sinal, mas dá para seguir jogando.`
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
            <a
              className="button primary"
              href={back}
              onClick={(event) => {
                event.preventDefault();
                onBack('');
              }}
            >
              Voltar ao jogo
            </a>
          )}
        </div>
      </div>
    </>
  );
}
