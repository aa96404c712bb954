import type { Answer } from '@/lib/soletra/rules/puzzle';

/** As many as leave room for sharing on a small phone's first screen. */
const SHOWN = 3;

/**
 * Pangrams first, then the longest. Points would put short palindromes such as "osso" on top. A word like
 * "alagada" comes last if the puzzle also has "alagado", because it teaches nothing more.
 */
export function worthLearning(missed: Answer[], found: Answer[]): Answer[] {
  const keys = new Set([...missed, ...found].map(({ key }) => key));
  const worth = ({ key }: Answer): number =>
    key.endsWith('a') && keys.has(`${key.slice(0, -1)}o`) ? 0 : key.length;
  return [...missed]
    .sort((a, b) => Number(b.pangram) - Number(a.pangram) || worth(b) - worth(a))
    .slice(0, SHOWN);
}
