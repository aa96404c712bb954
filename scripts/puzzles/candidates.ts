import { fold, HIVE_SIZE } from '@/lib/soletra/rules/letters';
import { letterSet } from '@/lib/soletra/words/packed-bank';
import type { WordBank } from '@/scripts/content/word-bank';

const FEWEST_WORDS = 20;
const MOST_WORDS = 60;

/** What tells one day's letters from another's: the order around the centre does not. */
export type Hive = { set: string; centre: string };

/** A hive that the bank makes into a fair puzzle. */
export type Candidate = Hive & { words: string[]; size: number; everydayShare: number };

export const hiveOf = (letters: string): Hive => ({ set: letterSet(letters), centre: letters.charAt(0) });

export const hiveId = ({ set, centre }: Hive): string => `${centre}:${set}`;

function groupBySet(words: Iterable<string>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const word of words) {
    const set = letterSet(word);
    groups.set(set, [...(groups.get(set) ?? []), word]);
  }
  return groups;
}

function subsetsOf(set: string): string[] {
  let subsets = [''];
  for (const letter of set) subsets = [...subsets, ...subsets.map((subset) => subset + letter)];
  return subsets;
}

/** Every hive with an everyday pangram, no barred pangram and a fair number of words. */
export function findCandidates(bank: WordBank): Candidate[] {
  const wordsBySet = groupBySet(bank.required);
  const barredSets = new Set([...bank.barred].map(letterSet));
  const sets = [...new Set([...bank.everyday].map(letterSet))]
    .filter((set) => set.length === HIVE_SIZE && !barredSets.has(set))
    .sort();
  return sets.flatMap((set) => {
    const subsets = subsetsOf(set).filter((subset) => wordsBySet.has(subset));
    return [...set].flatMap((centre) => {
      const words = subsets.flatMap((subset) =>
        subset.includes(centre) ? (wordsBySet.get(subset) ?? []) : [],
      );
      if (words.length > MOST_WORDS) return [];
      // Spellings that differ only by accent are one word to find.
      const size = new Set(words.map(fold)).size;
      if (size < FEWEST_WORDS) return [];
      const everydayShare = words.filter((word) => bank.everyday.has(word)).length / words.length;
      return [{ set, centre, words, size, everydayShare }];
    });
  });
}
