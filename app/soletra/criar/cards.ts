// The wording of the puzzles that an author is asked to choose from.
import { count } from '@/app/_site/text/format';
import { deriveToken } from '@/lib/bytes';
import { type Proposal, sizeOf } from '@/lib/soletra/custom/draft';
import type { Card } from './proposals';

const WORDS_SHOWN = 30;

const WORDING: Record<Proposal['kind'], [heading: string, button: string]> = {
  hive: ['', 'Usar estas letras'],
  fitting: ['Só com as palavras que cabem', 'Ficar com as que cabem'],
  clue: ['A segunda parte é a dica', 'São dicas'],
  word: ['A segunda parte é outra palavra', 'São palavras'],
  swapped: ['A dica vem antes da palavra', 'Está certo'],
  'as-read': ['Lemos assim', 'Está certo'],
};

/** Names what was shown, so that a press after the text has changed creates nothing unseen. */
export const proposalName = ({ written, leftOut }: Proposal): string =>
  deriveToken('proposal', JSON.stringify([written.letters, written.words, written.clues, leftOut])).slice(
    0,
    12,
  );

export function cardOf(proposal: Proposal): Card {
  const { kind, written, own, leftOut } = proposal;
  const [heading, button] = WORDING[kind];
  const clues = new Map(written.clues);
  const more = (all: string[]): string =>
    all.length > WORDS_SHOWN ? ` e mais ${all.length - WORDS_SHOWN}` : '';
  // Words with clues come first, because they are the ones in doubt.
  const words = own.map((word): [string, string] => [word, clues.get(word) ?? '']);
  return {
    value: proposalName(proposal),
    heading: heading || `Com ${own.length} das suas palavras`,
    letters: written.letters.toUpperCase(),
    words: words.sort(([, a], [, b]) => Number(b !== '') - Number(a !== '')).slice(0, WORDS_SHOWN),
    notes: [
      `“${written.title}” terá ${count(sizeOf(proposal), 'palavra')}${kind === 'hive' ? ', contando as nossas' : ''}.`,
      ...(leftOut.length > 0 && kind !== 'hive'
        ? [`De fora: ${leftOut.slice(0, WORDS_SHOWN).join(', ')}${more(leftOut)}.`]
        : []),
    ],
    button,
  };
}
