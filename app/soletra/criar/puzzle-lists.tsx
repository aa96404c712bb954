import type { ReactNode } from 'react';
import { LinkList } from '@/app/_site/frame/parts';
import type { KnownPuzzles } from '@/lib/soletra/custom/lists';
import { authorPath, puzzlePath } from '../_puzzle/paths';

export function PuzzleLists({ authored, played }: KnownPuzzles): ReactNode {
  return (
    <>
      {authored.length > 0 && (
        <section className="panel link-list">
          <h2>Seus desafios</h2>
          {authored.map(({ id, title }) => (
            <div className="with-button" key={id}>
              <div>
                <a href={puzzlePath(id)}>
                  <bdi>{title}</bdi>
                </a>
              </div>
              <a href={authorPath(id)} aria-label={`editar ${title}`}>
                <u>editar</u>
              </a>
            </div>
          ))}
        </section>
      )}
      <LinkList
        title="Desafios que você jogou"
        links={played.map(({ id, title }) => ({ href: puzzlePath(id), label: title }))}
      />
    </>
  );
}
