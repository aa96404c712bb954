import { cardFace } from '@/app/_faces';
import { count } from '@/app/_text/format';
import { readCode } from '@/lib/play/code';
import { takeDownTurma } from '@/lib/player/turmas';
import { readPuzzle, takeDownPuzzle } from '@/lib/records/puzzle';
import { readTable } from '@/lib/records/table';
import { takeDownTable } from '@/lib/records/takedown';
import { readRoster } from '@/lib/records/turma';
import type { Store } from '@/lib/store/store';
import { isClosed } from '@/lib/turma/roster';

/** Something that can be taken down, with all the text that players wrote in it. */
export type Target = { kind: string; title: string; texts: string[]; takeDown(): Promise<unknown> };

/** What a link or a code leads to, as it was pasted. */
export async function findTarget(store: Store, pasted: string): Promise<Target | null> {
  const id = /desafio-[\da-f]{16}/.exec(pasted)?.[0];
  if (id) {
    const { stored } = await readPuzzle(store, id);
    if (!stored) return null;
    const clues = new Map(stored.clues);
    const texts = stored.words.map((word) => (clues.has(word) ? `${word} (${clues.get(word)})` : word));
    return {
      kind: `Desafio de ${count(texts.length, 'palavra')}`,
      title: stored.title,
      texts,
      takeDown: () => takeDownPuzzle(store, id),
    };
  }
  const code = readCode(pasted);
  if (!code) return null;
  const [roster, { table }] = await Promise.all([readRoster(store, code), readTable(store, code)]);
  const names = (roster ?? table)?.members.map(({ name }) => name) ?? [];
  if (roster && !isClosed(roster))
    return {
      kind: 'Turma',
      title: roster.title,
      texts: names,
      takeDown: () => takeDownTurma(store, roster.id),
    };
  return table
    ? {
        kind: 'Mesa',
        title: cardFace(table.match.game).title,
        texts: names,
        takeDown: () => takeDownTable(store, code),
      }
    : null;
}
