import type { ReactNode } from 'react';
import { FocusedHeading } from '@/app/_components/focused-heading';
import type { View } from '@/lib/games/soletra/view';
import { WordList } from './word-list';

export function ListScreen({ view, back }: { view: View; back: string }): ReactNode {
  return (
    <>
      <div>
        <FocusedHeading>Lista de palavras</FocusedHeading>
        <p className="soft">{`Palavras encontradas: ${view.found.length}/${view.totalWords}`}</p>
      </div>
      <div className="panel">
        <WordList view={view} />
      </div>
      <a className="button primary docked" href={back}>
        Voltar ao jogo
      </a>
    </>
  );
}
