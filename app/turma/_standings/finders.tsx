import type { ReactNode } from 'react';
import { count } from '@/app/_site/text/format';
import { listOfNames } from '@/app/_site/text/names';
import type { Named } from '@/lib/turma/standings';

type Found = { word: string; by: Named[] }[];

/** Above this many names, a count is shown instead. */
const NAMES_SHOWN = 3;

function Words({ title, found }: { title: string; found: Found }): ReactNode {
  if (found.length === 0) return null;
  return (
    <section className="stack">
      <h3>{`${title}: ${found.length}`}</h3>
      <ul className="turma-words" translate="no">
        {found.map(({ word }) => (
          <li key={word}>{word}</li>
        ))}
      </ul>
    </section>
  );
}

export function Finders({ finders, me }: { finders: Found; me: number }): ReactNode {
  const found = finders.filter(({ by }) => by.length > 0);
  return (
    <>
      <Words title="Só você achou" found={found.filter(({ by }) => by.every(({ id }) => id === me))} />
      <Words title="Ninguém achou" found={finders.filter(({ by }) => by.length === 0)} />
      {found.length > 0 && (
        <section className="stack">
          <h3>Quem achou cada palavra</h3>
          <dl className="finders">
            {found.map(({ word, by }) => {
              const names = listOfNames(by.map(({ name }) => name));
              return (
                <div key={word}>
                  <dt translate="no">{word}</dt>
                  <dd>
                    {by.length > NAMES_SHOWN ? (
                      <details>
                        <summary>{count(by.length, 'pessoa')}</summary>
                        {names}
                      </details>
                    ) : (
                      names
                    )}
                  </dd>
                </div>
              );
            })}
          </dl>
        </section>
      )}
    </>
  );
}
