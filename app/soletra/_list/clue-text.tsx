import type { ReactNode } from 'react';
import type { Clue } from '@/lib/soletra/rules/notes';

/** How an unfound word is written: "(6 letras)", after its first letters if those were revealed. */
export const blankText = ({ start, length }: Pick<Clue, 'start' | 'length'>): string =>
  `${start ? `${start.toUpperCase()}… ` : ''}(${length} letras)`;

export function ClueText({ clue }: { clue: Clue }): ReactNode {
  return (
    <p className="clue-text">
      <b
        translate={clue.start ? 'no' : undefined}
      >{`Pista:  ${clue.start ? blankText(clue) : `${clue.length} letras`}`}</b>{' '}
      <span>{clue.line}</span>
    </p>
  );
}
