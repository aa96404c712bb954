import type { ReactNode } from 'react';
import type { DefinitionOf } from '@/lib/soletra/rules/notes';
import type { Answer } from '@/lib/soletra/rules/puzzle';
import { spellingsOf } from '@/lib/soletra/rules/puzzle';
import { KIND_NAMES } from '../_board/notices';

type Props = { answer: Answer; definitionOf: DefinitionOf; isLinked?: boolean };

/** Each spelling of a word, with its definition. A clue's blank is filled in, since the word is known by now. */
export function Meaning({ answer: { text, kind }, definitionOf, isLinked = true }: Props): ReactNode {
  return spellingsOf(text).map((spelling) => (
    <p className="meaning" key={spelling}>
      <span>
        <b translate="no">{spelling}</b> {kind !== 'plain' && <small>{KIND_NAMES[kind]}</small>}{' '}
        <span className="line">{definitionOf(spelling)?.replaceAll('___', spelling)}</span>
      </span>{' '}
      {isLinked && (
        <a
          href={`https://dicionario.priberam.org/${encodeURIComponent(spelling)}`}
          aria-label={`saiba mais: ${spelling}`}
          target="_blank"
          rel="noreferrer"
        >
          saiba mais
        </a>
      )}
    </p>
  ));
}
