import type { ReactNode } from 'react';
import type { Clue } from '@/lib/soletra/rules/notes';
import type { ListEntry } from '@/lib/soletra/rules/view';
import { blankText } from './clue-text';
import { WordLink, type WordLinks } from './word-link';

/** A generous guess, so that no column is narrower than its words. */
const LETTER_WIDTH_EM = 0.6;
const WORD_PADDING_EM = 0.9;
/** Enough for "(6 letras)". */
const NARROWEST_EM = 5.4;

function columnsFor(length: number): string {
  const width = Math.max(NARROWEST_EM, length * LETTER_WIDTH_EM + WORD_PADDING_EM).toFixed(1);
  return `repeat(auto-fill, minmax(clamp(30%, ${width}em, 100%), 1fr))`;
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();

type Props = { list: ListEntry[]; clues: Clue[]; selected: number; links: WordLinks };

/** A block for each length, in as many of three columns as its words fit. It belongs inside a `ClueForm`. */
export function WordList({ list, clues, selected, links }: Props): ReactNode {
  const clueAt = new Map(clues.map((clue) => [clue.place, clue]));
  const blocks = new Map<number, ReactNode[]>();
  for (const [place, entry] of list.entries()) {
    const length = entry.status === 'hidden' ? entry.length : entry.answer.key.length;
    const clue = clueAt.get(place);
    const current = place === selected && { 'aria-current': true, autoFocus: true, ref: takeFocus };
    const block = blocks.get(length) ?? [];
    blocks.set(length, block);
    block.push(
      <li key={place}>
        {entry.status === 'hidden' ? (
          <button
            className={clue && 'clued'}
            title={clue && 'Com pista'}
            translate={clue?.start ? 'no' : undefined}
            type="submit"
            name="pista"
            value={place}
            {...current}
          >
            {blankText(clue ?? entry)}
          </button>
        ) : (
          <WordLink
            className={entry.answer.kind}
            text={entry.answer.text}
            links={links}
            translate="no"
            {...current}
          />
        )}
      </li>,
    );
  }
  return (
    <div className="panel words">
      {[...blocks].map(([length, items]) => (
        <ol style={{ gridTemplateColumns: columnsFor(length) }} key={length}>
          {items}
        </ol>
      ))}
    </div>
  );
}
