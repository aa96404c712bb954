import { memo, type ReactNode } from 'react';
import type { Answer } from '@/lib/soletra/rules/puzzle';
import { WordLink, type WordLinks } from '../_list/word-link';

const WORDS_SHOWN = 40;

type ChipProps = Pick<Answer, 'text' | 'kind'> & { isLast: boolean; links: WordLinks };

const Chip = memo(
  ({ text, kind, isLast, links }: ChipProps): ReactNode => (
    <li>
      <WordLink className={kind} text={text} links={links} translate="no">
        {isLast ? `Última palavra: ${text}` : text}
      </WordLink>{' '}
    </li>
  ),
);

export function LatestWords({ found, links }: { found: Answer[]; links: WordLinks }): ReactNode {
  const latest = found.slice(-WORDS_SHOWN).reverse();
  return (
    <ul className="latest" aria-label="Últimas palavras">
      {latest.length === 0 && <li>Última palavra: —</li>}
      {latest.map(({ text, kind }, age) => (
        <Chip text={text} kind={kind} isLast={age === 0} links={links} key={text} />
      ))}
    </ul>
  );
}
