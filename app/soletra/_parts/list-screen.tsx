import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { FocusedHeading } from '@/app/_components/focused-heading';
import type { View } from '@/lib/games/soletra/view';
import { WordList } from './word-list';

type Props = { view: Omit<View, 'hints'>; back: string; onBack(): void };

export function ListScreen({ view, back, onBack }: Props): ReactNode {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if (/^(\p{L}|Escape)$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) onBack();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
  return (
    <>
      <div>
        <FocusedHeading>Lista de palavras</FocusedHeading>
        <p className="soft">{`Palavras encontradas: ${view.found.length}/${view.totalWords}`}</p>
      </div>
      <div className="panel">
        <WordList view={view} />
      </div>
      <a
        className="button primary docked"
        href={back}
        onClick={(event) => {
          event.preventDefault();
          onBack();
        }}
      >
        Voltar ao jogo
      </a>
    </>
  );
}
