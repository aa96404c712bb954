import type { ReactNode } from 'react';
import { alphabetically } from '@/lib/games/soletra/letters';
import { spellingsOf } from '@/lib/games/soletra/puzzle';
import type { ListEntry, View } from '@/lib/games/soletra/view';
import { KIND_NAMES } from './notices';

const dictionaryAddress = (text: string): string =>
  `https://dicionario.priberam.org/${encodeURIComponent(spellingsOf(text)[0] ?? text)}`;

function Entry({ entry, linked }: { entry: ListEntry; linked: boolean }): ReactNode {
  if (entry.status === 'hidden') return <li className="hidden">{`(${entry.length} letras)`}</li>;
  const { text, kind } = entry.answer;
  return (
    <li
      className={kind === 'plain' ? entry.status : `${entry.status} special`}
      title={kind === 'plain' ? undefined : KIND_NAMES[kind]}
    >
      {linked ? (
        <a href={dictionaryAddress(text)} target="_blank" rel="noreferrer">
          {text}
        </a>
      ) : (
        text
      )}
      {entry.status === 'missed' && <span className="unseen"> (não encontrada)</span>}
    </li>
  );
}

export function WordList({ view }: { view: Pick<View, 'list' | 'extras' | 'ended'> }): ReactNode {
  return (
    <>
      <ol className={view.ended ? 'words linked' : 'words'}>
        {view.list.map((entry, place) => (
          <Entry entry={entry} linked={view.ended} key={place} />
        ))}
      </ol>
      {view.extras.length > 0 && (
        <section className="found-extras">
          <h3>{`Extras: ${view.extras.length}`}</h3>
          <p className="soft">Existem, mas não estão na lista e não valem pontos.</p>
          <p>{[...view.extras].sort(alphabetically).join(', ')}</p>
        </section>
      )}
    </>
  );
}
