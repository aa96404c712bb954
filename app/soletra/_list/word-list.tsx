import type { ReactNode } from 'react';
import { withQuery } from '@/app/_site/text/url';
import type { Clue } from '@/lib/soletra/rules/notes';
import type { ListEntry } from '@/lib/soletra/rules/view';
import { blankText } from './clue-text';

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

type Props = { list: ListEntry[]; clues: Clue[]; selected: number; address: string; isFoundOnly?: boolean };

/** A block for each length, in as many of three columns as its words fit. It belongs inside the form that asks for clues. */
export function WordList({ list, clues, selected, address, isFoundOnly }: Props): ReactNode {
  const clueAt = new Map(clues.map((clue) => [clue.place, clue]));
  const blocks = new Map<number, ReactNode[]>();
  for (const [index, entry] of list.entries()) {
    const length = entry.status === 'hidden' ? entry.length : entry.answer.key.length;
    if (entry.status === 'hidden' && isFoundOnly) continue;
    const clue = clueAt.get(index);
    const current = index === selected && { 'aria-current': true, autoFocus: true, ref: takeFocus };
    const block = blocks.get(length) ?? [];
    blocks.set(length, block);
    block.push(
      <li key={index}>
        {entry.status === 'hidden' ? (
          <button
            className={clue && 'clued'}
            title={clue && 'Com pista'}
            translate={clue?.start ? 'no' : undefined}
            type="submit"
            name="pista"
            value={index}
            {...current}
          >
            {blankText(clue ?? entry)}
          </button>
        ) : (
          <a
            className={entry.answer.kind}
            href={withQuery(address, { item: entry.answer.text })}
            data-item={entry.answer.text}
            translate="no"
            {...current}
          >
            {entry.answer.text}
          </a>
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
